package arena

import (
	"strconv"
	"time"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Game is a finished game.
type Game struct {
	Start rules.Position
	Moves []rules.Move // from Start, so the opening's too
	// Names and Efforts are by side.
	Names   [2]string
	Efforts [2]Effort
	Winner  rules.Side
	// Fault is the loser's, or nil for a win on the board.
	Fault *Fault
}

// Effort is the work that went into some moves. Time is as the arena saw it.
type Effort struct {
	Moves int
	Nodes uint64
	Time  time.Duration
}

func (e *Effort) add(more Effort) {
	e.Moves += more.Moves
	e.Nodes += more.Nodes
	e.Time += more.Time
}

// PerMove returns the mean time of a move.
func (e Effort) PerMove() time.Duration { return e.Time / time.Duration(max(e.Moves, 1)) }

// NodesPerSecond returns the mean speed.
func (e Effort) NodesPerSecond() float64 { return float64(e.Nodes) / max(e.Time, 1).Seconds() }

// terminations are the PGN standard's words for each fault.
var terminations = map[FaultKind]string{
	Crash: "abandoned", Hang: "abandoned", IllegalMove: "rules infraction", OutOfTime: "time forfeit", Resignation: "normal",
}

// PGN returns the record of the game, which is the given one of its match.
func (g Game) PGN(number int, date time.Time) (string, error) {
	record, err := notation.NewGame(g.Start, g.Moves,
		notation.Tag{Name: "Event", Value: "Engine match"},
		notation.Tag{Name: "Date", Value: date.Format("2006.01.02")},
		notation.Tag{Name: "Round", Value: strconv.Itoa(number)},
		notation.Tag{Name: "White", Value: g.Names[rules.Blue]},
		notation.Tag{Name: "Black", Value: g.Names[rules.Red]},
	)
	if err != nil {
		return "", err
	}
	record.Result = notation.WinFor(g.Winner)
	if g.Fault != nil {
		record.Tags = append(record.Tags,
			notation.Tag{Name: "Termination", Value: terminations[g.Fault.Kind]},
			notation.Tag{Name: "TerminationDetails", Value: g.Fault.Error()})
	}
	return record.PGN(), nil
}
