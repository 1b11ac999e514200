package coach

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// PlainWin is the longest win that nobody should overlook.
	PlainWin = 3
	// Countable is the longest win that a learner can count on the board.
	Countable = 5
)

// Warning returns the one thing that matters most to the side to move, if anything does:
// its own win, else the enemy's threat, else a piece to take, else a piece to save.
func (c *Coach) Warning(pos rules.Position) (Note, bool) {
	if pos.Over() {
		return Note{}, false
	}
	win := c.Prove(pos, pos.Turn(), Countable)
	if win.Verdict == proof.Yes && win.Moves <= PlainWin {
		return canWin(pos, win), true
	}
	for _, danger := range []func(rules.Position) (Note, bool){c.threat, c.pieceToTake, c.pieceToSave} {
		note, found := danger(pos)
		// A longer win is the player's to find, unless the warning would lead away from it.
		if found && win.Verdict == proof.Yes {
			return canWin(pos, win), true
		}
		if found {
			return note, true
		}
	}
	return Note{}, false
}

func canWin(pos rules.Position, win proof.Result) Note {
	side, first := pos.Turn(), win.Line[0]
	said := message.New("coach.warning.win", message.Values{"side": side, "moves": win.Moves, "piece": first.From})
	if win.Moves == 1 {
		said = message.New("coach.warning.win-at-once", message.Values{"side": side, "move": notation.MoveText(pos, first)})
	}
	return Tell(CanWin, fact.Only(first.From), said).Claiming(pos, side, win.Moves)
}

func (c *Coach) threat(pos rules.Position) (Note, bool) {
	passed, enemy := fact.Pass(pos), pos.Turn().Other()
	win := c.Prove(passed, enemy, Countable)
	if win.Verdict != proof.Yes {
		return Note{}, false
	}
	first := win.Line[0]
	written := notation.MoveText(passed, win.Line[0])
	var said message.Message
	switch {
	case fact.StepsLeft(enemy, first.To) == 0:
		said = message.New("coach.warning.one-step", message.Values{"side": enemy, "piece": first.From})
	case win.Moves == 1:
		said = message.New("coach.warning.last-piece", message.Values{"side": enemy, "move": written})
	case fact.Gaps(pos, pos.Turn()).Has(first.To):
		said = message.New("coach.warning.breaking-through", message.Values{"side": enemy, "piece": first.From, "square": first.To})
	default:
		said = message.New("coach.warning.threat", message.Values{"side": enemy, "moves": win.Moves, "move": written})
	}
	return Tell(BreakingThrough, fact.Only(first.From), said).Claiming(passed, enemy, win.Moves), true
}

// pieceToTake needs every capture to pay, since the warning does not say which to make.
func (c *Coach) pieceToTake(pos rules.Position) (Note, bool) {
	return hanging(FreeCapture, pos, func(captures []rules.Move) bool {
		return !slices.ContainsFunc(captures, func(m rules.Move) bool { return !c.pays(pos, m) })
	})
}

func (c *Coach) pieceToSave(pos rules.Position) (Note, bool) {
	passed := fact.Pass(pos)
	return hanging(Hanging, passed, func(captures []rules.Move) bool {
		return slices.ContainsFunc(captures, func(m rules.Move) bool { return c.pays(passed, m) })
	})
}

// pays reports whether a capture neither gives up another piece nor loses by force.
func (c *Coach) pays(pos rules.Position, capture rules.Move) bool {
	side, after := pos.Turn(), fact.After(pos, capture)
	return fact.Hanging(after, side)&^fact.Hanging(pos, side) == 0 && c.Prove(after, side.Other(), Horizon).Verdict == proof.No
}

// hanging tells of the most advanced piece that the side to move can win, by captures that are sound.
func hanging(code Code, pos rules.Position, sound func(captures []rules.Move) bool) (Note, bool) {
	owner := pos.Turn().Other()
	for left := fact.Hanging(pos, owner); left != 0; {
		piece, _ := fact.Leader(owner, left)
		left &^= fact.Only(piece)
		if !sound(slices.DeleteFunc(pos.Moves(), func(m rules.Move) bool { return m.To != piece })) {
			continue
		}
		said := message.New("coach.warning.loose", message.Values{"side": owner, "piece": piece})
		if fact.Attackers(pos, owner, piece) != 0 {
			said = message.New("coach.warning.outnumbered", message.Values{"side": owner, "piece": piece})
		}
		return Tell(code, fact.Only(piece), said), true
	}
	return Note{}, false
}
