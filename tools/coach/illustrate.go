package main

import (
	"fmt"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/rules"
)

// illustrate draws the position before a marked move, beside its explanation.
func illustrate(pos rules.Position, m review.Move) string {
	wrong := m.Mistake
	beside := [8]string{
		fmt.Sprintf("%v plays %s: %s, %d points lost", pos.Turn(), m.Text, wrong.Mark, m.Loss),
		wrong.Cause.Text,
		"  " + strings.Join(wrong.Line, " "),
		"Better was " + wrong.Better + ". " + wrong.Reason.Text,
		"  " + strings.Join(wrong.BetterLine, " "),
	}
	var text strings.Builder
	for row, words := range beside {
		fmt.Fprintf(&text, "%d", 8-row)
		for file := range 8 {
			square, _ := rules.SquareAt(file, 7-row)
			if side, occupied := pos.At(square); occupied {
				text.WriteString(" " + side.String()[:1])
			} else {
				text.WriteString(" .")
			}
		}
		text.WriteString(strings.TrimRight("   "+words, " ") + "\n")
	}
	return text.String() + "  a b c d e f g h\n"
}
