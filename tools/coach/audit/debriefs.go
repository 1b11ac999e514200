package audit

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/debrief"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine/level"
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
	referee *referee
}

// Debriefs checks what both sides of a game are told, as beginners, improvers and experts.
func (a *Audit) Debriefs(c *coach.Coach, game record.Game, r review.Review) {
	a.verdicts(game, r)
	for _, side := range []rules.Side{rules.Blue, rules.Red} {
		for _, player := range []level.Level{0, 4, 8} {
			reader := debrief.Reader{Side: side, You: game.Seats[side].Who != record.Computer && player != 4, Level: player}
			a.Debrief(game, r, reader, debrief.Of(c, game, r, reader))
		}
	}
}

// Debrief checks the sentences of a summary, and its choice of moments.
func (a *Audit) Debrief(game record.Game, r review.Review, reader debrief.Reader, d debrief.Debrief) {
	side := d.Side.Rules()
	loser := rules.Side(game.Ending.Winner).Other()
	if !game.Over() {
		loser = rules.Blue
		if r.Before(len(r.Moves)+1) > 50 {
			loser = rules.Red
		}
	}
	about := func(subject rules.Side, p debrief.Point) scene {
		return tale{game, r, reader, subject, p.Ply, a.referee}.scene()
	}
	if d.Good != nil {
		s := about(side, *d.Good)
		a.hearSentence(s, d.Good.Says)
		a.require("praise is for the side's own move, with no mark", s, func(c *claim) bool { return c.side == side && c.verdict().Mistake == nil })
	}
	for _, p := range d.Proved {
		a.hearSentence(about(loser, p), p.Says)
	}
	if d.Sequel != nil {
		a.hearSentence(about(loser, *d.Sequel), d.Sequel.Says)
	}
	s := about(loser, d.Turn)
	a.hearSentence(s, d.Headline)
	a.hearSentence(s, d.Turn.Says)
	a.require("a beginner's story names the turning point, unless it turns on another move", s, func(*claim) bool {
		hasOwnMove := slices.Contains([]debrief.Kind{debrief.ThrownWin, debrief.Wild, debrief.SecondChance, debrief.LostLead, debrief.OneBlunder}, d.Kind)
		return d.Skill != debrief.Beginner || hasOwnMove || d.Turn.OfMove == (r.TurningPoint > 0) && (!d.Turn.OfMove || d.Turn.Ply == r.TurningPoint)
	})
	a.require("an expert is not praised for saving or winning a piece", s, func(*claim) bool {
		return d.Skill != debrief.Expert || d.Good == nil || !strings.HasSuffix(d.Good.Says.ID, "-piece")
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
	a.hearSentence(about(side, d.Idea), d.Idea.Says)
	a.require("a moment is called winning only from 80%", s, func(*claim) bool {
		return !slices.ContainsFunc(d.WonAt, func(ply int) bool { return r.Moves[ply-1].Side.Chances(r.ForPeople().Before(ply)) < 80 })
	})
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
	if c.tale.reader.You && c.tale.reader.Side == c.tale.subject {
		return c.value("who") == "you"
	}
	return c.value("who") == [...]string{rules.Blue: "blue", rules.Red: "red"}[c.tale.subject]
}

// onMove reports whether the sentence is about the subject's move of that number.
func (c *claim) onMove() bool {
	return c.speaksOfSubject() && c.side == c.tale.subject && c.number("number") == c.moveNumber() && c.move == c.tale.game.Moves()[c.tale.ply-1]
}

// moveNumber counts up to the last move on the board.
func (c *claim) moveNumber() int {
	number := max(c.tale.game.FirstNumber, 1)
	for plies := range c.tale.ply - 1 {
		if c.tale.after(plies).Turn() == rules.Red {
			number++
		}
	}
	return number
}

// spellsMove is onMove for a sentence that also writes the move.
func (c *claim) spellsMove() bool {
	return c.onMove() && c.value("played") == notation.MoveText(c.before, c.move)
}

// shows reports whether a value is the subject's chances after so many moves, as the page's graph has them.
func (c *claim) shows(name string, plies int) bool {
	// A fall that shows only after the reply is told with the figure from there.
	if plies < len(c.tale.review.Moves) && c.tale.graph()[plies] == c.tale.graph()[plies+1] && c.shows(name, plies+1) {
		return true
	}
	engines := chancesOf(c.tale.subject, c.tale.review.Before(plies+1))
	graphed := chancesOf(c.tale.subject, c.tale.review.ForPeople().Before(plies+1))
	return c.number(name) == graphed && math.Abs(float64(graphed-forPeople(float64(engines)/100))) <= 2
}

// forPeople multiplies the log-odds by the measured factor, and returns a percentage.
func forPeople(chances float64) int {
	return int(math.Round(100 / (1 + math.Exp(-0.64*math.Log(chances/(1-chances))))))
}
