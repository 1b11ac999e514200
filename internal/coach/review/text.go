package review

import (
	"fmt"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Text returns the review for a terminal: each move with Blue's chances after
// it, each mistake explained, and then the summary.
func (r Review) Text() string {
	var text strings.Builder
	pos, _ := notation.ParseFEN(r.Start) // a review holds a checked position
	fmt.Fprintf(&text, "%-14s%s\n%-14s%3d%%\n", "Move", "Blue's chances", "Start", r.Chances)
	for _, m := range r.Moves {
		fmt.Fprintf(&text, "%-14s%3d%%", m.label(), m.Chances)
		if wrong := m.Mistake; wrong != nil {
			fmt.Fprintf(&text, "  %s\n", wrong.Mark)
			fmt.Fprintf(&text, "    %s\n      %s\n", wrong.Cause.Text, lineText(pos, wrong.Line))
			fmt.Fprintf(&text, "    Better was %s. %s\n      %s", wrong.Better, wrong.Reason.Text, lineText(pos, wrong.BetterLine))
		}
		text.WriteString("\n")
		pos = fact.After(pos, replay(pos, []string{m.Move})...)
	}
	fmt.Fprintf(&text, "\nBlue: %s\nRed: %s\n", r.Blue.text(), r.Red.text())
	if r.TurningPoint > 0 {
		fmt.Fprintf(&text, "The game turned at %s.\n", r.Moves[r.TurningPoint-1].label())
	}
	return text.String()
}

func (m Move) label() string {
	if m.Side == sideName(rules.Red) {
		return fmt.Sprintf("%d... %s", m.Number, m.Text)
	}
	return fmt.Sprintf("%d. %s", m.Number, m.Text)
}

func (s Summary) text() string {
	if s.Accuracy == nil {
		return "no moves"
	}
	inaccuracies := fmt.Sprintf("%d inaccuracies", s.Inaccuracies)
	if s.Inaccuracies == 1 {
		inaccuracies = "1 inaccuracy"
	}
	return fmt.Sprintf("accuracy %d%%, %s, %s, %s", *s.Accuracy, inaccuracies, coach.Count(s.Mistakes, "mistake"), coach.Count(s.Blunders, "blunder"))
}

func lineText(start rules.Position, line []string) string {
	var words []string
	for pos, m := range fact.Along(start, replay(start, line)) {
		words = append(words, notation.MoveText(pos, m))
	}
	return strings.Join(words, " ")
}
