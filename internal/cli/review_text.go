package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// reviewText returns a review for a terminal: each move with Blue's chances
// after it, each mistake explained, and then the summary.
func reviewText(r review.Review, game notation.Game) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%-14s%s\n%-14s%3d%%\n", "Move", "Blue's chances", "Start", r.Chances)
	pos := game.Start
	for i, m := range r.Moves {
		fmt.Fprintf(&text, "%-14s%3d%%", moveLabel(m), m.Chances)
		if wrong := m.Mistake; wrong != nil {
			fmt.Fprintf(&text, "  %s\n", wrong.Mark)
			fmt.Fprintf(&text, "    %s\n      %s\n", words.Sentences(wrong.Cause.Messages), reviewLine(pos, wrong.Line))
			fmt.Fprintf(&text, "    Better was %s. %s\n      %s", wrong.Better, words.Sentences(wrong.Reason.Messages), reviewLine(pos, wrong.BetterLine))
		}
		text.WriteString("\n")
		pos = fact.After(pos, game.Steps[i].Move)
	}
	fmt.Fprintf(&text, "\nBlue: %s\nRed: %s\n", summaryText(r, review.Blue, r.Blue), summaryText(r, review.Red, r.Red))
	if r.TurningPoint > 0 {
		fmt.Fprintf(&text, "The game turned at %s.\n", moveLabel(r.Moves[r.TurningPoint-1]))
	}
	return text.String()
}

func moveLabel(m review.Move) string {
	if m.Side == review.Red {
		return fmt.Sprintf("%d... %s", m.Number, m.Text)
	}
	return fmt.Sprintf("%d. %s", m.Number, m.Text)
}

func summaryText(r review.Review, side review.Side, s review.Summary) string {
	if !slices.ContainsFunc(r.Moves, func(m review.Move) bool { return m.Side == side }) {
		return "no moves"
	}
	accuracy := "no move could matter"
	if s.Accuracy != nil {
		accuracy = fmt.Sprintf("accuracy %d%%", *s.Accuracy)
	}
	return fmt.Sprintf("%s, %s, %s, %s", accuracy,
		counted(s.Inaccuracies, "inaccuracy", "inaccuracies"), counted(s.Mistakes, "mistake", "mistakes"), counted(s.Blunders, "blunder", "blunders"))
}

func counted(number int, one, many string) string {
	if number == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", number, many)
}

func reviewLine(start rules.Position, line []string) string {
	var written []string
	for pos, m := range fact.Along(start, review.Replay(start, line)) {
		written = append(written, notation.MoveText(pos, m))
	}
	return strings.Join(written, " ")
}
