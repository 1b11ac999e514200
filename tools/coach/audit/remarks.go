package audit

import (
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/remark"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/rules"
)

// meeting is the round in which an opponent makes a remark.
type meeting struct {
	remark.Round
	known remark.Acquaintance
}

// back returns the position so many moves ago.
func (m *meeting) back(plies int) rules.Position {
	return play(m.Start, m.Moves[:len(m.Moves)-plies]...)
}

// lost counts the pieces that the player and the animal lost in their last move each.
func (m *meeting) lost() [2]int {
	loss := func(side rules.Side) int { return len(piecesOf(m.back(2), side)) - len(piecesOf(m.back(0), side)) }
	return [2]int{loss(m.Human), loss(m.Human.Other())}
}

// hasPieceWithin reports whether the player has a piece so many steps from the far row, or fewer.
func (m *meeting) hasPieceWithin(steps int) bool {
	return slices.ContainsFunc(piecesOf(m.back(0), m.Human), func(s rules.Square) bool { return stepsLeft(m.Human, s) <= steps })
}

func (m *meeting) isWonBy(side rules.Side) bool {
	return m.Ending.By != "" && rules.Side(m.Ending.Winner) == side && !hasWon(m.back(0), side.Other())
}

func (m *meeting) isAtStart() bool {
	return m.Ending.By == "" && len(m.Moves) <= 1 && (len(m.Moves) == 0 || owns(m.Start, m.Human.Other(), m.Moves[0].From))
}

func (m *meeting) hasCaughtUp() bool {
	behind := func(pos rules.Position) int { return len(piecesOf(pos, m.Human.Other())) - len(piecesOf(pos, m.Human)) }
	worst := 0
	for plies := 2; plies <= len(m.Moves); plies += 2 {
		worst = max(worst, behind(m.back(plies)))
	}
	return worst >= 2 && behind(m.back(2)) > 0 && behind(m.back(0)) == 0
}

// momentFacts has what the lines of each moment state, by the middle of their IDs.
var momentFacts = map[string]func(m *meeting) bool{
	"hello":    (*meeting).isAtStart,
	"rematch":  func(m *meeting) bool { return m.isAtStart() && m.known.Rematch },
	"return":   func(m *meeting) bool { return m.Resumed || m.isAtStart() && m.known.Return },
	"took":     func(m *meeting) bool { return m.lost() == [2]int{1, 0} },
	"gave":     func(m *meeting) bool { return m.lost() == [2]int{0, 1} },
	"traded":   func(m *meeting) bool { return m.lost() == [2]int{1, 1} },
	"runner":   func(m *meeting) bool { return m.Ending.By == "" && m.hasPieceWithin(2) },
	"comeback": (*meeting).hasCaughtUp,
	"beaten":   func(m *meeting) bool { return m.isWonBy(m.Human) },
	"through":  func(m *meeting) bool { return m.isWonBy(m.Human) && m.hasPieceWithin(0) },
	"flawless": func(m *meeting) bool { return m.isWonBy(m.Human) && len(piecesOf(m.back(0), m.Human)) == 16 },
	"won":      func(m *meeting) bool { return m.isWonBy(m.Human.Other()) },
	"close":    func(m *meeting) bool { return m.isWonBy(m.Human.Other()) && m.hasPieceWithin(1) },
	"resigned": func(m *meeting) bool {
		return m.isWonBy(m.Human.Other()) && !m.back(0).Over() && m.Ending.By != record.Time
	},
}

var animals = strings.Fields("parrot chick rabbit frog dog panda fox wolf owl tiger dragon")

func remarkCheckers() map[string]checker {
	found := map[string]checker{}
	for id := range words.Catalogue() {
		rest, isRemark := strings.CutPrefix(id, "remark.")
		moment, voice, _ := strings.Cut(rest, ".")
		if holds := momentFacts[moment]; isRemark && holds != nil {
			isOwn := strings.HasPrefix(voice, "own")
			found[id] = func(c *claim) bool {
				return holds(c.meeting) && (!isOwn || c.value("animal") == animals[c.meeting.Opponent])
			}
		}
	}
	return found
}

// Remarks checks what an opponent would say after each move of a game, from either seat.
// The seed chooses the animal, and what it remembers of the player.
func (a *Audit) Remarks(game record.Game, seed uint64) {
	// The end is asked about so often that every line for it is heard.
	const closingLines = 4
	c := a.newCoach()
	known := remark.Acquaintance{Rounds: int(seed), Rematch: seed%3 == 1, Return: seed%3 == 2}
	moves := game.Moves()
	for _, human := range []rules.Side{rules.Blue, rules.Red} {
		round := remark.Round{Opponent: level.Level(seed % uint64(len(animals))), Human: human, Start: game.Terms.Start}
		var memory remark.Memory
		for ply := range len(moves) + closingLines {
			round.Moves = moves[:min(ply, len(moves))]
			if ply >= len(moves) {
				round.Ending = game.Ending
			}
			if said, speaks := remark.Choose(c, round, known, memory); speaks {
				a.hearRemark(&meeting{round, known}, said)
				memory = said.Memory
			}
		}
	}
}

func (a *Audit) hearRemark(m *meeting, said remark.Remark) {
	s := scene{before: m.back(0), meeting: m}
	a.hearSentence(s, said.Says)
	if m.Ending.By == "" && !m.isAtStart() {
		a.require("a remark gives away no win", s, func(c *claim) bool {
			return c.side == m.Human && !c.wins(c.before, c.side, coach.Countable) && !c.wins(c.before, c.enemy, coach.Countable)
		})
	}
}
