package puzzle

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/rules"
)

// Uncrowded is how many pieces a side keeps in a simplified puzzle, unless the puzzle needs more.
const Uncrowded = 6

// Simplified returns the puzzle as a beginner should see it on paper: Blue is to move, and pieces that
// have no part in it are gone. The right answers, the length of the win and the opponent's threat stay the same.
// The result has no last move.
func (p Puzzle) Simplified(c *coach.Coach) Puzzle {
	p.Last = rules.Move{}
	if p.Position.Turn() == rules.Red {
		p = p.withColoursSwapped()
	}
	wanted := p.essence(c)
	// A random order leaves the remaining pieces scattered, so that they do not point at the answer.
	random := rand.New(rand.NewPCG(p.Game, 0))
	for _, index := range random.Perm(64) {
		square := rules.Square(index)
		owner, occupied := p.Position.At(square)
		if !occupied || p.Position.Pieces(owner).Count() <= Uncrowded {
			continue
		}
		if thinner := p.without(square); thinner.essence(c).equals(wanted) {
			p = thinner
		}
	}
	return p
}

// withColoursSwapped turns a puzzle of Red's into the same one for Blue.
func (p Puzzle) withColoursSwapped() Puzzle {
	const otherRank = 0b111000 // the bits of a square that hold its rank
	turned := func(side rules.Side) rules.SquareSet {
		return rules.SquareSet(bits.ReverseBytes64(uint64(p.Position.Pieces(side))))
	}
	p.Position, _ = rules.NewPosition(turned(rules.Red), turned(rules.Blue), rules.Blue)
	p.Best = rules.Move{From: p.Best.From ^ otherRank, To: p.Best.To ^ otherRank}
	return p
}

func (p Puzzle) without(square rules.Square) Puzzle {
	pos, gone := p.Position, fact.Only(square)
	p.Position, _ = rules.NewPosition(pos.Pieces(rules.Blue)&^gone, pos.Pieces(rules.Red)&^gone, pos.Turn())
	return p
}

// essence is what a simpler position must share with a puzzle.
type essence struct {
	// answers are the first moves that are right.
	answers []rules.Move
	// clearly reports that no other move comes close: a defence holds for [Margin] more moves,
	// and a win has no rival that is only one move slower.
	clearly bool
	// threat is the length of the opponent's win if the solver could pass, or 0 if there is none in time.
	threat int
}

func (e essence) equals(other essence) bool {
	return slices.Equal(e.answers, other.answers) && e.clearly == other.clearly && e.threat == other.threat
}

func (p Puzzle) essence(c *coach.Coach) essence {
	solver := p.Position.Turn()
	opponent := p.Position.Turn().Other()
	// working returns the first moves that win, or that hold, with so many moves to look ahead.
	working := func(within int) []rules.Move {
		return slices.DeleteFunc(p.Position.Moves(), func(m rules.Move) bool {
			after := fact.After(p.Position, m)
			if p.Kind == Defend {
				return c.Settle(after, opponent, within).Verdict == proof.Yes
			}
			return c.Settle(after, solver, within-1).Verdict != proof.Yes
		})
	}
	found := essence{answers: working(p.Moves)}
	further := p.Moves + 1
	if p.Kind == Defend {
		further = p.Moves + Margin
	}
	found.clearly = slices.Equal(working(further), found.answers)
	if threat := c.Settle(fact.Pass(p.Position), opponent, p.Moves); threat.Verdict == proof.Yes {
		found.threat = threat.Moves
	}
	return found
}
