package library

import (
	"strconv"
	"time"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Round is a round that was played here, finished or not.
type Round struct {
	ID string
	// Started is in the player's time zone.
	Started time.Time
	// Level is the computer's, or 0 between two people.
	Level int
	Human rules.Side
	Start rules.Position
	Moves []rules.Move
	// Resignation is the result, if a side gave up.
	Resignation notation.Result
}

// Entry returns the round as a game. Its tags hold the time to the second, so
// that two rounds with the same moves stay two games.
func (r Round) Entry(added int64) (Entry, error) {
	event, names := "Two players", [2]string{rules.Blue.String(), rules.Red.String()}
	if r.Level > 0 {
		event = "Against the computer"
		names[r.Human], names[r.Human.Other()] = "You", "Computer, level "+strconv.Itoa(r.Level)
	}
	game, err := notation.NewGame(r.Start, r.Moves,
		notation.Tag{Name: "Event", Value: event},
		notation.Tag{Name: "Date", Value: r.Started.Format("2006.01.02")},
		notation.Tag{Name: "Time", Value: r.Started.Format(time.TimeOnly)},
		notation.Tag{Name: "White", Value: names[rules.Blue]},
		notation.Tag{Name: "Black", Value: names[rules.Red]},
	)
	if err != nil {
		return Entry{}, err
	}
	if r.Resignation != notation.Unfinished && game.Result == notation.Unfinished {
		game.Result, game.Resigned = r.Resignation, true
	}
	return NewEntry(game, Record{Added: added, Round: r.ID})
}
