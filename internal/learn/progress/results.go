package progress

import (
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

// Results is what a player's rounds against the computer say about them.
type Results struct {
	// Latest is the last round that was played from the start. Its ID is empty before the first.
	Latest Result `json:"latest"`
	// Wins counts the latest wins in a row on the latest round's terms, and Losses the latest losses in a row on any.
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

// Result is how one round went.
type Result struct {
	Round    string      `json:"round"`
	Opponent level.Level `json:"opponent"`
	// Handicap is how many pieces the opponent gave up.
	Handicap int  `json:"handicap"`
	Won      bool `json:"won"`
	Easy     bool `json:"easy"`
	// First is set for the first win over its level.
	First bool `json:"first"`
}

// add takes a round that has ended, and whether it was the first win over its level.
func (r *Results) add(round log.Round, isFirstWin bool) {
	if round.Result != log.Won && round.Result != log.Lost && round.Odds.Pieces == 0 {
		return
	}
	result := Result{
		Round: round.ID, Opponent: round.Level, Handicap: round.Odds.Pieces,
		Won: round.Result == log.Won || round.Odds.Won, Easy: round.Easy, First: isFirstWin,
	}
	if result.Opponent != r.Latest.Opponent || result.Handicap != r.Latest.Handicap {
		r.Wins = 0
	}
	if result.Won {
		r.Wins++
		r.Losses = 0
	} else {
		r.Losses++
		r.Wins = 0
	}
	r.Latest = result
}
