package page

import (
	"encoding/json"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// rehearse plays a move in a session of its own, then loads the save. Browsers
// compile each function at its first call, and encoding/json studies each type at
// its first use: this has both done before a player is waiting for them.
func rehearse(bridge.None) (any, error) {
	table := bridge.Table{}
	addRound(table)
	fen := notation.FEN(rules.Start())
	played, err := table["round.play"](bridge.Call{}, []byte(`{"fen":"`+fen+`","move":{"from":"d2","to":"d3"}}`))
	if err != nil {
		return nil, err
	}
	args, err := json.Marshal(loadArgs{Save: new(played.(update).Save)})
	if err != nil {
		return nil, err
	}
	return table["round.load"](bridge.Call{}, args)
}
