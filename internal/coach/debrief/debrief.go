// Package debrief boils a review down to what one player can take away: something done well, the moment
// that decided the game, one idea to learn, and a few moves to try again. It needs no engine, so a stored
// review of any version gets one.
package debrief

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Debrief is a game as one side can learn from it.
type Debrief struct {
	Side review.Side `json:"side"`
	// Good is missing if the side made no move that can truly be praised.
	Good *Point `json:"good,omitempty"`
	// Turn tells why the loser lost, whichever side that is.
	Turn Point `json:"turn"`
	// Decisive reports that Turn decided the game, and is not only the clearest thing that went wrong.
	Decisive bool  `json:"decisive"`
	Idea     Point `json:"idea"`
	// Subject names what the idea is about, by code and by sentence. The course finds its stage from that.
	Subject coach.Note `json:"-"`
	// Moments has the plies of the side's moves to try again, in the order of play.
	Moments []int `json:"moments"`
}

// Point is a sentence, and what shows it on the board.
type Point struct {
	Says message.Message `json:"says"`
	// Ply is how many of the game's moves are on the board.
	Ply     int      `json:"ply"`
	Squares []string `json:"squares"`
	// OfMove reports that the sentence is about the last of those moves.
	OfMove bool `json:"ofMove"`
}

// Reader is the side that a debrief is for.
type Reader struct {
	Side rules.Side
	// You is set if whoever reads it played that side, and is spoken to.
	You bool
}

// story is a reviewed game.
type story struct {
	coach  *coach.Coach
	reader Reader
	game   record.Game
	review review.Review
	// loser is, in a game with no result, the side that is behind.
	loser rules.Side
	// graph has the loser's chances as the page shows them, at the start and after each move.
	graph []int
	moves []rules.Move
	// positions has the start, and the position after each move.
	positions []rules.Position
}

// Of debriefs one side of a game, given its whole review. It is unfinished if the coach was stopped.
func Of(c *coach.Coach, game record.Game, r review.Review, reader Reader) Debrief {
	side := reader.Side
	s := story{coach: c, reader: reader, game: game, review: r, moves: game.Moves()}
	s.loser = r.Loser(game.Notation().Result)
	s.graph = r.Graph(s.loser)
	s.positions = []rules.Position{game.Terms.Start}
	for i, m := range s.moves {
		s.positions = append(s.positions, fact.After(s.positions[i], m))
	}
	d := Debrief{Side: review.SideOf(side), Good: s.praise(side), Moments: s.moments(side)}
	d.Turn, d.Decisive = s.turn()
	d.Idea, d.Subject = s.idea(side)
	return d
}

// Readers returns the sides to debrief: the person who played the computer, or else both, the loser first.
// Two who played at this device read together, so neither is spoken to.
func Readers(game record.Game, r review.Review, viewer record.Someone) []Reader {
	if human, alone := game.Human(); alone && game.Seats[human].Who == record.Local {
		return []Reader{{human, true}}
	}
	own, seated := viewer.Side(game.Seats)
	spokenTo := seated && game.Seats[own.Other()].Who != record.Local
	first := r.Loser(game.Notation().Result)
	return []Reader{{first, spokenTo && own == first}, {first.Other(), spokenTo && own != first}}
}

// who returns how a sentence names a side.
func (s story) who(side rules.Side) string {
	if s.reader.You && s.reader.Side == side {
		return "you"
	}
	return string(review.SideOf(side))
}

// chances returns the engine's opinion of a side's chances after so many moves.
func (s story) chances(side rules.Side, plies int) int {
	return review.SideOf(side).Chances(s.review.Before(plies + 1))
}

// point returns a sentence about the position after so many moves.
func point(said message.Message, ply int) Point {
	return Point{Says: said, Ply: ply, Squares: []string{}}
}

// pointAt returns a sentence about a move.
func pointAt(said message.Message, m review.Move, squares ...string) Point {
	return Point{Says: said, Ply: m.Ply, Squares: append([]string{}, squares...), OfMove: true}
}
