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

const (
	// replyNodes is enough to pick a natural reply among proven ones.
	replyNodes = 20_000
	// shownPlies is how much of an unproven line is worth showing.
	shownPlies = 3
)

// Try judges a move, given the moves of both sides that were played before it.
// Only Position, Kind, Moves and, for a defence, Best are used, so a lesson can
// make a puzzle of its own. An illegal try gives a [rules.MoveError].
func (p Puzzle) Try(c *coach.Coach, played []rules.Move, try rules.Move) (coach.Verdict, error) {
	pos, left, err := p.reach(played)
	if err != nil {
		return coach.Verdict{}, err
	}
	after, err := pos.Play(try)
	if err != nil {
		return coach.Verdict{}, err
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
	pos = p.Position
	left = p.Moves - len(played)/2
	if len(played)%2 == 1 || left < 1 || p.Kind == Defend && len(played) > 0 {
		return pos, 0, errors.New("it is not the solver's turn")
	}
	for _, m := range played {
		pos, err = pos.Play(m)
		if err != nil {
			return pos, 0, fmt.Errorf("%v cannot have been played: %s", m, err.Error())
		}
	}
	return pos, left, nil
}

func (p Puzzle) judgeDefence(c *coach.Coach, after rules.Position, try rules.Move) coach.Verdict {
	if try == p.Best {
		said := message.New("puzzle.only-defence", message.Values{"side": after.Turn(), "moves": p.Moves})
		if p.Moves == 1 {
			said = message.New("puzzle.stopped", message.Values{"side": after.Turn()})
		}
		return coach.Verdict{Outcome: coach.Solved, Note: coach.Say(fact.Only(try.To), said)}
	}
	if loss := c.Settle(after, after.Turn(), p.Moves); loss.Verdict == proof.Yes {
		return refutedByForce(after, loss)
	}
	return coach.Verdict{Outcome: coach.Wrong, Note: coach.Say(0, message.New("puzzle.not-the-defence", nil))}
}

func judgeAttack(c *coach.Coach, after rules.Position, left int) coach.Verdict {
	defender := after.Turn()
	solver := defender.Other()
	if after.Over() {
		return coach.Verdict{Outcome: coach.Solved, Note: coach.Say(0, message.New("puzzle.solved", nil))}
	}
	if win := c.Settle(after, solver, left); win.Verdict == proof.Yes {
		said := message.New("puzzle.right", message.Values{"side": defender, "move": notation.MoveText(after, win.Line[0]), "moves": win.Moves})
		return coach.Verdict{Outcome: coach.Right, Note: coach.Say(0, said), Line: win.Line[:1]}
	}
	if loss := c.Prove(after, defender, coach.Horizon); loss.Verdict == proof.Yes {
		return refutedByForce(after, loss)
	}
	later := c.Prove(after, solver, max(left+Margin, coach.Horizon))
	if later.Verdict == proof.Yes {
		said := message.New("puzzle.slower", message.Values{"moves": later.Moves + 1, "wanted": left + 1})
		return coach.Verdict{Outcome: coach.Aside, Note: coach.Say(0, said)}
	}
	return refutedByDefence(c, after, max(later.Moves, left), left)
}

func refutedByForce(after rules.Position, loss proof.Result) coach.Verdict {
	first := loss.Line[0]
	side, move := after.Turn(), notation.MoveText(after, first)
	if loss.Moves == 1 {
		said := message.New("puzzle.loses-at-once", message.Values{"side": side, "move": move})
		return coach.Verdict{Outcome: coach.Wrong, Note: coach.Say(fact.Only(first.From), said), Line: loss.Line}
	}
	said := message.New("puzzle.loses-by-force", message.Values{"side": side, "move": move, "moves": loss.Moves})
	return coach.Verdict{Outcome: coach.Wrong, Note: coach.Say(fact.Only(first.From).With(first.To), said), Line: loss.Line}
}

// refutedByDefence shows the engine's favourite among the replies that are
// proven to hold for so many moves.
func refutedByDefence(c *coach.Coach, after rules.Position, holds, left int) coach.Verdict {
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
	return coach.Verdict{Outcome: coach.Wrong, Note: coach.Tell(coach.Defended, fact.Only(reply.From).With(reply.To), said), Line: line[:min(len(line), shownPlies)]}
}
