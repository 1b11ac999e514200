// Package guide holds the rules that a reader can try under the board, and judges the
// tries. The rules are data, and their words are in the catalogue.
package guide

import (
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Phrase is the ID of a message that needs no values.
type Phrase string

// Message returns the phrase as a message.
func (p Phrase) Message() message.Message { return message.Message{ID: string(p)} }

// Rule lets the reader try one rule of the game, in one move. The reader is always Blue.
type Rule struct {
	// ID is part of the rule's address.
	ID    string `json:"id"`
	Title Phrase `json:"title"`
	// Idea holds the paragraphs that come before the task.
	Idea []Phrase `json:"idea"`
	Task Phrase   `json:"task"`
	// Blue and Red list the squares of the pieces, as "a2 b2".
	Blue string `json:"blue"`
	Red  string `json:"red"`
	// Marked lists the squares that the task points at.
	Marked string `json:"marked,omitempty"`
	// MarkedAs tells a screen reader what the marks mean.
	MarkedAs Phrase `json:"markedAs,omitempty"`
	// Answers holds every right move, as "a2b3".
	Answers []string `json:"answers"`
	// Done follows one of the answers, and NotYet any other legal move.
	Done   Phrase `json:"done"`
	NotYet Phrase `json:"notYet,omitempty"`
	// ShowsRecapture has Red capture back after a move that is not an answer.
	ShowsRecapture bool `json:"-"`
}

// FindRule returns the rule with an ID.
func FindRule(id string) (Rule, bool) {
	for _, rule := range Rules {
		if rule.ID == id {
			return rule, true
		}
	}
	return Rule{}, false
}

// Position returns the pieces with Blue to move.
func (r Rule) Position() rules.Position { return Position(r.Blue, r.Red) }

// Try judges a move. No legal move is a mistake here, and an illegal one gives a [rules.MoveError].
func (r Rule) Try(m rules.Move) (coach.Verdict, error) {
	after, err := r.Position().Play(m)
	if err != nil {
		return coach.Verdict{}, err
	}
	if slices.Contains(r.Answers, m.String()) {
		return coach.Verdict{Outcome: coach.Solved, Note: coach.Say(0, r.Done.Message())}, nil
	}
	verdict := coach.Verdict{Outcome: coach.Aside, Note: coach.Say(0, r.NotYet.Message())}
	if r.ShowsRecapture {
		verdict.Line = slices.DeleteFunc(after.Moves(), func(reply rules.Move) bool { return reply.To != m.To })
	}
	return verdict, nil
}

// Position reads both sides' pieces, each as "a2 b2". Blue is to move.
func Position(blue, red string) rules.Position {
	pos, err := rules.NewPosition(Squares(blue), Squares(red), rules.Blue)
	if err != nil {
		panic(err)
	}
	return pos
}

// Squares reads a list such as "a2 b2". It panics at a misspelt square, which any test then shows.
func Squares(list string) rules.SquareSet {
	var set rules.SquareSet
	for name := range strings.FieldsSeq(list) {
		square, ok := rules.SquareAt(int(name[0])-'a', int(name[len(name)-1])-'1')
		if !ok || len(name) != 2 {
			panic("guide: there is no square " + name)
		}
		set = set.With(square)
	}
	return set
}
