// Package drill turns a player's reviewed mistakes, and the moves that they missed in a study, into cards, and says when each comes back.
package drill

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

var errDamaged = errors.New("the card is damaged")

// Card is a position in which the player went wrong. It outlives its game.
type Card struct {
	// Game is the ID of the game that it comes from.
	Game     string
	Position rules.Position
	// Last is the opponent's move that led to the position, if there was one.
	Last *rules.Move
	// A card has either a review's mistake or a study's answers.
	marked  review.Move
	answers []Answer
}

type storedCard struct {
	Game    string      `json:"game"`
	FEN     string      `json:"fen"`
	Last    string      `json:"last,omitempty"`
	Marked  review.Move `json:"marked,omitzero"`
	Answers []Answer    `json:"answers,omitempty"`
}

// Encode returns the card as an event holds it.
func (c Card) Encode() json.RawMessage {
	stored := storedCard{Game: c.Game, FEN: notation.FEN(c.Position), Marked: c.marked, Answers: c.answers}
	if c.Last != nil {
		stored.Last = c.Last.String()
	}
	text, _ := json.Marshal(stored) // a review always encodes
	return text
}

// Decode reads a card, and checks that its lines can be played.
func Decode(text json.RawMessage) (Card, error) {
	var stored storedCard
	if json.Unmarshal(text, &stored) != nil {
		return Card{}, errDamaged
	}
	pos, err := notation.ParseFEN(stored.FEN)
	card := Card{Game: stored.Game, Position: pos, marked: stored.Marked, answers: stored.Answers}
	if err != nil || !card.canBePlayed() {
		return Card{}, errDamaged
	}
	if last, err := notation.ParseMove(stored.Last); err == nil {
		card.Last = &last
	}
	return card, nil
}

func (c Card) canBePlayed() bool {
	isLegal := func(line ...string) bool { return review.Replay(c.Position, line) != nil }
	if c.IsStudy() {
		return !slices.ContainsFunc(c.answers, func(a Answer) bool { return !isLegal(a.Move) })
	}
	mistake := c.marked.Mistake
	return mistake != nil && isLegal(mistake.Line...) && isLegal(mistake.BetterLine...)
}

// Played is the move of the game. A study's card has none.
func (c Card) Played() rules.Move { return review.Replay(c.Position, c.marked.Mistake.Line)[0] }

// Better is the move that the review preferred, or the study's first.
func (c Card) Better() rules.Move {
	if c.IsStudy() {
		return review.Replay(c.Position, []string{c.answers[0].Move})[0]
	}
	return review.Replay(c.Position, c.marked.Mistake.BetterLine)[0]
}

// Reason says what the better move does. It is worked out afresh, since the card may be mirrored.
func (c Card) Reason(judge *coach.Coach) coach.Note {
	if c.IsStudy() {
		return coach.Say(0, c.answers[0].quote()...)
	}
	return review.ReasonFor(judge, c.Position, c.Better())
}

// Try judges a move as the review's own exercise does: any that mends the mistake is good.
func (c Card) Try(judge *coach.Coach, try rules.Move) (coach.Verdict, error) {
	if c.IsStudy() {
		return c.tryStudy(try)
	}
	verdict, err := review.Retry(judge, c.Position, c.marked, try)
	if err == nil && try == c.Played() {
		// Days after the review, the player needs to see again what was wrong with it.
		verdict.Line = review.Replay(c.Position, c.marked.Mistake.Line)[1:]
	}
	return verdict, err
}

// Mirror swaps left and right, so that the idea is remembered and not the squares.
// The review's notes stay as they were: a try is given words of its own.
func (c Card) Mirror() Card {
	mirrored := func(line []string) []string {
		line = slices.Clone(line)
		for i, m := range review.Replay(c.Position, line) {
			line[i] = m.Mirror().String()
		}
		return line
	}
	mistake := *c.marked.Mistake
	mistake.Line = mirrored(mistake.Line)
	mistake.BetterLine = mirrored(mistake.BetterLine)
	c.Position = c.Position.Mirror()
	c.marked.Mistake = &mistake
	if c.Last != nil {
		c.Last = new(c.Last.Mirror())
	}
	return c
}
