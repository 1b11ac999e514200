// Package guide holds the try-it steps of the rules under the board, and judges
// them. Steps are data, and their words are in the catalogue.
package guide

import (
	"strings"

	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Phrase is the ID of a message that needs no values.
type Phrase string

// Message returns the phrase as a message.
func (p Phrase) Message() message.Message { return message.Message{ID: string(p)} }

// Exercise is a step as the guide sets it. The reader is always Blue.
type Exercise struct {
	// ID is part of the exercise's address.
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
	// Answers holds every right first move, as "a2b3".
	Answers []string `json:"answers"`
}

// Position returns the pieces with Blue to move.
func (e Exercise) Position() rules.Position {
	pos, err := rules.NewPosition(Squares(e.Blue), Squares(e.Red), rules.Blue)
	if err != nil {
		panic("guide: " + e.ID + ": " + err.Error())
	}
	return pos
}

// Squares reads a list such as "a2 b2" from an embedded file.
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
