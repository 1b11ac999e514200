package insight

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// gateSteps is how far the row in front of a side's two home rows is from the last.
const gateSteps = 2

// Gate is where the winner's leading piece came to the loser's third row, and with which ply.
type Gate struct {
	Square rules.Square
	Ply    int
}

// FindGate follows the winner's most advanced piece back. It returns nil if none had come that far.
func FindGate(start rules.Position, moves []rules.Move, winner rules.Side) *Gate {
	pieces, first := start.Pieces(winner), 0
	if start.Turn() != winner {
		first = 1
	}
	for i, m := range moves {
		if i%2 == first {
			pieces ^= fact.Only(m.From) | fact.Only(m.To)
		} else {
			pieces &^= fact.Only(m.To)
		}
	}
	leader, found := fact.Leader(winner, pieces)
	if !found || fact.StepsLeft(winner, leader) > gateSteps {
		return nil
	}
	for i, m := range slices.Backward(moves) {
		if i%2 != first || m.To != leader {
			continue
		}
		if fact.StepsLeft(winner, leader) == gateSteps {
			return &Gate{leader, i + 1}
		}
		leader = m.From
	}
	return nil
}

func gates(games []Game) Section {
	s := Section{Topic: Gates, Title: message.New("insights.gates", nil)}
	var files [8][]Hit
	total, most := 0, 0
	for i, game := range games {
		if game.Gate != nil {
			file := &files[game.Gate.Square.File()]
			*file = append(*file, Hit{i, game.Gate.Ply})
			total, most = total+1, max(most, len(*file))
		}
	}
	if total < enough {
		return s.saying(message.New("insights.gates.too-few", message.Values{"count": enough}))
	}
	var busiest []string
	for file, hits := range files {
		letter := string(rune('a' + file))
		s.add(letter, message.New("insights.gates.file", message.Values{"file": letter}), len(hits), hits)
		if len(hits) == most {
			busiest = append(busiest, letter)
		}
	}
	return s.saying(
		message.New("insights.gates.says", message.Values{"games": total}),
		message.New("insights.gates.busiest", message.Values{"count": len(busiest), "files": busiest}),
	)
}
