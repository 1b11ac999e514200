package audit

import (
	"cmp"
	"math"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/debrief"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/learn/drill"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// recovered is the chance in the graph, in percent, at which a side is back in the game.
const recovered = 35

// tale is the whole game that a debrief's sentence is said of.
type tale struct {
	game   record.Game
	review review.Review
	reader debrief.Reader
	// subject is the side that the sentence is about, and ply the moves on the board beside it.
	subject rules.Side
	ply     int
}

// Debrief checks the three sentences of a summary, and its choice of moments.
func (a *Audit) Debrief(game record.Game, r review.Review, reader debrief.Reader, d debrief.Debrief) {
	side := d.Side.Rules()
	loser := rules.Side(game.Ending.Winner).Other()
	if !game.Over() {
		loser = rules.Blue
		if r.Before(len(r.Moves)+1) > 50 {
			loser = rules.Red
		}
	}
	if d.Good != nil {
		s := tale{game, r, reader, side, d.Good.Ply}.scene()
		a.hearSentence(s, d.Good.Says)
		a.require("praise is for the side's own move, with no mark", s, func(c *claim) bool { return c.side == side && c.verdict().Mistake == nil })
	}
	s := tale{game, r, reader, loser, d.Turn.Ply}.scene()
	a.hearSentence(s, d.Turn.Says)
	a.require("the summary names the turning point, and no other move", s, func(*claim) bool {
		if d.Turn.OfMove {
			return d.Turn.Ply == r.TurningPoint
		}
		return r.TurningPoint == 0
	})
	if r.TurningPoint > 0 {
		turning := r.Moves[r.TurningPoint-1]
		a.require("the turning point is the loser's, and is never made good", s, func(*claim) bool {
			backInTheGame := func(m review.Move) bool { return chancesOf(loser, m.Chances) >= recovered }
			return turning.Side.Rules() == loser && !slices.ContainsFunc(r.ForPeople().Moves[turning.Ply-1:], backInTheGame)
		})
		if side == loser && turning.Mistake != nil && turning.Mistake.Exercise {
			a.require("the summary asks about the turning point", s, func(*claim) bool { return slices.Contains(d.Moments, turning.Ply) })
			a.require("the first drill is the turning point", s, func(*claim) bool {
				return a.firstDrill(game, r, loser) == tale{game: game}.after(turning.Ply-1)
			})
		}
	}
	a.hearSentence(tale{game, r, reader, side, d.Idea.Ply}.scene(), d.Idea.Says)
	a.require("the moments are at most three of the side's exercises", s, func(*claim) bool {
		return len(d.Moments) <= 3 && slices.IsSorted(d.Moments) && !slices.ContainsFunc(d.Moments, func(ply int) bool {
			return r.Moves[ply-1].Side != d.Side || !r.Moves[ply-1].Mistake.Exercise
		})
	})
}

// firstDrill returns the position of the first card that a side would get from the game.
func (a *Audit) firstDrill(game record.Game, r review.Review, side rules.Side) rules.Position {
	game.Seats[side] = record.Seat{Who: record.Local}
	game.Seats[side.Other()] = record.Seat{Who: record.Computer}
	made, err := drill.NewDeck().Make(a.newCoach(), record.Someone{IDs: []string{""}}, game, r)
	if err != nil {
		panic(err)
	}
	card, err := drill.Decode(made[0].Card)
	if err != nil {
		panic(err)
	}
	return card.Position
}

func (t tale) after(plies int) rules.Position {
	return play(t.game.Terms.Start, t.game.Moves()[:plies]...)
}

// scene is that of the last move on the board, with its lines if it is marked.
func (t tale) scene() scene {
	if t.ply == 0 {
		return scene{before: t.after(0), tale: &t}
	}
	s := scene{before: t.after(t.ply - 1), line: t.game.Moves()[t.ply-1:], tale: &t}
	if wrong := cmp.Or(t.review.Moves[t.ply-1].Mistake, t.review.Moves[t.ply-1].Slip); wrong != nil {
		s.line = review.Replay(s.before, wrong.Line)
		s.better = review.Replay(s.before, wrong.BetterLine)[0]
	}
	return s
}

func (c *claim) verdict() review.Move { return c.tale.review.Moves[c.tale.ply-1] }

// speaksOfSubject reports whether the sentence names its side rightly: "you" for a reader who played it, or else the colour.
func (c *claim) speaksOfSubject() bool {
	if c.tale.reader == (debrief.Reader{Side: c.tale.subject, You: true}) {
		return c.value("who") == "you"
	}
	return c.value("who") == [...]string{rules.Blue: "blue", rules.Red: "red"}[c.tale.subject]
}

// onMove reports whether the sentence is about the subject's move of that number.
func (c *claim) onMove() bool {
	game := c.tale.game
	number := max(game.FirstNumber, 1)
	for plies := range c.tale.ply - 1 {
		if c.tale.after(plies).Turn() == rules.Red {
			number++
		}
	}
	return c.speaksOfSubject() && c.side == c.tale.subject && c.number("number") == number && c.move == game.Moves()[c.tale.ply-1]
}

// spellsMove is onMove for a sentence that also writes the move.
func (c *claim) spellsMove() bool {
	return c.onMove() && c.value("played") == notation.MoveText(c.before, c.move)
}

// shows reports whether a value is the subject's chances after so many moves, as the page's graph has them.
func (c *claim) shows(name string, plies int) bool {
	engines := chancesOf(c.tale.subject, c.tale.review.Before(plies+1))
	graphed := chancesOf(c.tale.subject, c.tale.review.ForPeople().Before(plies+1))
	return c.number(name) == graphed && math.Abs(float64(graphed-forPeople(float64(engines)/100))) <= 2
}

// forPeople multiplies the log-odds by the measured factor, and returns a percentage.
func forPeople(chances float64) int {
	return int(math.Round(100 / (1 + math.Exp(-0.64*math.Log(chances/(1-chances))))))
}
