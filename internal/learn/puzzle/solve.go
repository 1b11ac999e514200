package puzzle

import (
	"errors"
	"fmt"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Outcome is the verdict on a try.
type Outcome string

const (
	// Right keeps the win, and the solver goes on after the reply.
	Right Outcome = "right"
	// Solved ends the puzzle.
	Solved Outcome = "solved"
	// Slower still wins, but not in time. It is taken back, and is no failure.
	Slower Outcome = "slower"
	// Wrong fails the puzzle.
	Wrong Outcome = "wrong"
)

const (
	// replyNodes is enough to pick a natural reply among proven ones.
	replyNodes = 20_000
	// shownPlies is how much of an unproven line is worth showing.
	shownPlies = 3
)

// Step is the answer to a try.
type Step struct {
	Outcome Outcome
	Note    coach.Note
	// Line follows the try: the reply for Right, the refutation for Wrong.
	Line []rules.Move
}

// Try judges a move, given the moves of both sides that were played before it.
// Only Position, Kind, Moves and, for a defence, Best are used, so a lesson can
// make a puzzle of its own. An illegal try gives a [rules.MoveError].
func (p Puzzle) Try(c *coach.Coach, played []rules.Move, try rules.Move) (Step, error) {
	pos, left, err := p.reach(played)
	if err != nil {
		return Step{}, err
	}
	after, err := pos.Play(try)
	if err != nil {
		return Step{}, err
	}
	if p.Kind == Defend {
		return p.judgeDefence(c, after, try), c.Err()
	}
	return judgeAttack(c, after, left-1), c.Err()
}

// Solution returns best play from the moves played: for a win, to the end.
func (p Puzzle) Solution(c *coach.Coach, played []rules.Move) ([]rules.Move, error) {
	pos, left, err := p.reach(played)
	if err != nil {
		return nil, err
	}
	if p.Kind == Defend {
		return []rules.Move{p.Best}, nil
	}
	win := c.Settle(pos, pos.Turn(), left)
	if win.Verdict == proof.No {
		return nil, errors.New("these moves have left the solution")
	}
	return win.Line, c.Err()
}

// reach replays the moves so far, and returns how many the solver has left.
func (p Puzzle) reach(played []rules.Move) (pos rules.Position, left int, err error) {
	pos, left = p.Position, p.Moves-len(played)/2
	if len(played)%2 == 1 || left < 1 || p.Kind == Defend && len(played) > 0 {
		return pos, 0, errors.New("it is not the solver's turn")
	}
	for _, m := range played {
		if pos, err = pos.Play(m); err != nil {
			return pos, 0, fmt.Errorf("%v cannot have been played: %s", m, err.Error())
		}
	}
	return pos, left, nil
}

func (p Puzzle) judgeDefence(c *coach.Coach, after rules.Position, try rules.Move) Step {
	if try == p.Best {
		said := message.New("puzzle.only-defence", message.Values{"side": after.Turn(), "moves": p.Moves})
		if p.Moves == 1 {
			said = message.New("puzzle.stopped", message.Values{"side": after.Turn()})
		}
		return Step{Outcome: Solved, Note: coach.Tell("only-defence", fact.Only(try.To), said)}
	}
	if loss := c.Settle(after, after.Turn(), p.Moves); loss.Verdict == proof.Yes {
		return refutedByForce(after, loss)
	}
	return Step{Outcome: Wrong, Note: coach.Tell("not-the-defence", 0, message.New("puzzle.not-the-defence", nil))}
}

func judgeAttack(c *coach.Coach, after rules.Position, left int) Step {
	defender := after.Turn()
	solver := defender.Other()
	if after.Over() {
		return Step{Outcome: Solved, Note: coach.Tell("solved", 0, message.New("puzzle.solved", message.Values{"side": solver}))}
	}
	if win := c.Settle(after, solver, left); win.Verdict == proof.Yes {
		said := message.New("puzzle.right", message.Values{"side": defender, "move": notation.MoveText(after, win.Line[0]), "moves": win.Moves})
		return Step{Right, coach.Tell("right", 0, said), win.Line[:1]}
	}
	if loss := c.Prove(after, defender, coach.Horizon); loss.Verdict == proof.Yes {
		return refutedByForce(after, loss)
	}
	later := c.Prove(after, solver, max(left+Margin, coach.Horizon))
	if later.Verdict == proof.Yes {
		said := message.New("puzzle.slower", message.Values{"moves": later.Moves + 1, "wanted": left + 1})
		return Step{Outcome: Slower, Note: coach.Tell("slower", 0, said)}
	}
	return refutedByDefence(c, after, max(later.Moves, left), left)
}

func refutedByForce(after rules.Position, loss proof.Result) Step {
	first := loss.Line[0]
	side, move := after.Turn(), notation.MoveText(after, first)
	if loss.Moves == 1 {
		said := message.New("puzzle.loses-at-once", message.Values{"side": side, "move": move})
		return Step{Wrong, coach.Tell("loses", fact.Only(first.From), said), loss.Line}
	}
	said := message.New("puzzle.loses-by-force", message.Values{"side": side, "move": move, "moves": loss.Moves})
	return Step{Wrong, coach.Tell("loses", fact.Only(first.From).With(first.To), said), loss.Line}
}

// refutedByDefence shows the engine's favourite among the replies that are
// proven to hold for so many moves.
func refutedByDefence(c *coach.Coach, after rules.Position, holds, left int) Step {
	defender := after.Turn()
	defence, _ := c.Defend(after, replyNodes, func(next rules.Position) bool {
		return c.Settle(next, defender.Other(), holds).Verdict == proof.No
	})
	line, reply := defence.Line, defence.Line[0]
	move := notation.MoveText(after, reply)
	said := message.New("puzzle.defended", message.Values{"side": defender, "move": move, "moves": left})
	switch {
	case left == 0:
		said = message.New("puzzle.not-the-finish", message.Values{"side": defender, "move": move})
	case after.IsCapture(reply):
		said = message.New("puzzle.defended-by-capture", message.Values{"side": defender, "move": move, "moves": left})
	}
	return Step{Wrong, coach.Tell("defended", fact.Only(reply.From).With(reply.To), said), line[:min(len(line), shownPlies)]}
}
