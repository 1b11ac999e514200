package insight

import (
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

// FindGate follows the winner's most advanced piece back. Of several on one row, the leader is the
// one that came there first. It returns nil if no piece had come as far as the gate's row.
func FindGate(start rules.Position, moves []rules.Move, winner rules.Side) *Gate {
	// A runner is a piece of the winner's that has moved: when it came to its square, and where it passed the gate.
	type runner struct {
		arrived int
		gate    Gate
	}
	var runners [64]runner
	mover := start.Turn()
	for i, m := range moves {
		// A move of the loser's leaves no runner on its square, since it captures any that stood there.
		var moved runner
		if mover == winner {
			moved = runner{arrived: i + 1, gate: runners[m.From].gate}
			if fact.StepsLeft(winner, m.To) == gateSteps {
				moved.gate = Gate{m.To, i + 1}
			}
		}
		runners[m.From] = runner{}
		runners[m.To] = moved
		mover = mover.Other()
	}

	var leader *runner
	fewestSteps := gateSteps + 1
	for square := range rules.Square(64) {
		r := &runners[square]
		steps := fact.StepsLeft(winner, square)
		if r.gate.Ply == 0 {
			continue
		}
		if steps < fewestSteps || steps == fewestSteps && r.arrived < leader.arrived {
			leader = r
			fewestSteps = steps
		}
	}
	if leader == nil {
		return nil
	}
	return new(leader.gate)
}

func gates(games []Game) Section {
	s := Section{Topic: Gates, Title: message.New("insights.gates", nil)}
	var files [8][]Hit
	total := 0
	most := 0
	for i, game := range games {
		if game.Gate != nil {
			file := &files[game.Gate.Square.File()]
			*file = append(*file, Hit{i, game.Gate.Ply})
			total++
			most = max(most, len(*file))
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
