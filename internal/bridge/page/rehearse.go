package page

import (
	"encoding/json"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/play/round"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// rehearse plays a move in a session of its own, then loads the save. Browsers
// compile each function at its first call, and encoding/json studies each type at
// its first use: this has both done before a player is waiting for them.
func rehearse(bridge.None) (string, error) {
	table := bridge.Table{}
	addRound(table, round.NewSession())
	fen := notation.FEN(rules.Start())
	var played struct {
		Reply struct {
			Save string `json:"save"`
		} `json:"reply"`
	}
	answer := table.Answer("round.play", []byte(`{"fen":"`+fen+`","move":{"from":"d2","to":"d3"}}`), bridge.Call{})
	if err := json.Unmarshal(answer, &played); err != nil {
		return "", err
	}
	args, err := json.Marshal(played.Reply)
	table.Answer("round.load", args, bridge.Call{})
	return played.Reply.Save, err
}
