// Package debrief boils a review down to what one player can take away: the story of the game, something done
// well, a few moves to try again, and one idea. It needs no engine, so a stored review of any version gets one.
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
	Side  review.Side `json:"side"`
	Skill Skill       `json:"skill"`
	// Kind, Headline and Turn are the story. They tell why the loser lost, whichever side that is.
	Kind     Kind            `json:"kind"`
	Headline message.Message `json:"headline"`
	Turn     Point           `json:"turn"`
	// Sequel follows Turn if the game was lost for good only later.
	Sequel *Point `json:"sequel,omitempty"`
	// Proved is what a deep review has proved, in the order of play. A quick review has none.
	Proved []Point `json:"proved"`
	// Good is missing if the side made no move that can truly be praised.
	Good *Point `json:"good,omitempty"`
	Idea Point  `json:"idea"`
	// Subject names what the idea is about, by code and by sentence. The course finds its stage from that.
	Subject coach.Note `json:"-"`
	// Moments has the plies of the side's moves to try again, in the order of play.
	Moments []int `json:"moments"`
	// WonAt has the plies of the marked moves, of either side, that were made in a winning position.
	WonAt []int `json:"wonAt"`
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

// story is a reviewed game.
type story struct {
	coach  *coach.Coach
	reader Reader
	game   record.Game
	review review.Review
	// loser is, in a game with no result, the side that is behind.
	loser rules.Side
	// graph has the loser's chances as the page shows them but with hindsight, at the start and after each move.
	graph []int
	plot  plot
	moves []rules.Move
	// positions has the start, and the position after each move.
	positions []rules.Position
}

// Of debriefs one side of a game, given its whole review. It is unfinished if the coach was stopped.
func Of(c *coach.Coach, game record.Game, r review.Review, reader Reader) Debrief {
	side := reader.Side
	s := story{coach: c, reader: reader, game: game, review: r, moves: game.Moves()}
	s.loser = r.Loser(game.Notation().Result)
	s.graph = s.withHindsight(r.Graph(s.loser))
	s.positions = []rules.Position{game.Terms.Start}
	for i, m := range s.moves {
		s.positions = append(s.positions, fact.After(s.positions[i], m))
	}
	s.plot = s.findPlot()
	d := Debrief{
		Side:     review.SideOf(side),
		Skill:    reader.Skill(),
		Kind:     s.plot.kind,
		Headline: s.headline(),
		Turn:     s.tell(),
		Sequel:   s.sequel(),
		Proved:   s.proved(),
		Good:     s.praise(side),
		Moments:  s.moments(side),
		WonAt:    s.wonAt(),
	}
	d.Idea, d.Subject = s.idea(side)
	return d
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
