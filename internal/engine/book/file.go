package book

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// String writes the entry as a line of a book's file, such as "a2b3 h7g6 | b2c3 12 g2f3 9".
func (e Entry) String() string {
	var words []string
	for _, move := range e.Line {
		words = append(words, move.String())
	}
	words = append(words, "|")
	for _, choice := range e.Best {
		words = append(words, choice.Move.String(), strconv.Itoa(int(choice.Score)))
	}
	return strings.Join(words, " ")
}

// Parse reads a book's file, and checks every move in it.
func Parse(text string) (Book, error) {
	b := Book{}
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		if err := b.addLine(line); err != nil {
			return nil, fmt.Errorf("line %d of the book: %w", i+1, err)
		}
	}
	return b, nil
}

func (b Book) addLine(line string) error {
	moves, choices, _ := strings.Cut(line, "|")
	words := strings.Fields(choices)
	if len(words) == 0 || len(words)%2 != 0 {
		return errors.New(`expected moves, then "|", then moves with their scores`)
	}
	position := rules.Start()
	for word := range strings.FieldsSeq(moves) {
		_, next, err := play(position, word)
		if err != nil {
			return err
		}
		position = next
	}
	var best []Choice
	for i := 0; i < len(words); i += 2 {
		move, _, err := play(position, words[i])
		if err != nil {
			return err
		}
		score, err := strconv.ParseInt(words[i+1], 10, 16)
		if err != nil {
			return fmt.Errorf("%q is not a score", words[i+1])
		}
		best = append(best, Choice{move, engine.Score(score)})
	}
	b[position] = best
	return nil
}

func play(position rules.Position, word string) (rules.Move, rules.Position, error) {
	move, err := notation.ParseMove(word)
	if err != nil {
		return move, position, err
	}
	next, err := position.Play(move)
	if err != nil {
		return move, position, fmt.Errorf("%s: %w", move, err)
	}
	return move, next, nil
}
