package main

import (
	"fmt"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach/debrief"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/rules"
)

// illustrate draws the position before a marked move, beside its explanation.
func illustrate(pos rules.Position, m review.Move) string {
	wrong := m.Mistake
	return diagram(pos, [8]string{
		fmt.Sprintf("%v plays %s: %s, %d points lost", pos.Turn(), m.Text, wrong.Mark, m.Loss),
		words.Sentences(wrong.Cause.Messages),
		"  " + strings.Join(wrong.Line, " "),
		"Better was " + wrong.Better + ". " + words.Sentences(wrong.Reason.Messages),
		"  " + strings.Join(wrong.BetterLine, " "),
	})
}

// illustrateDebrief draws the positions that a summary praises and blames, under the loser's chances after each move.
func illustrateDebrief(l loss) string {
	d, moves := l.debrief, l.game.Moves()
	text := fmt.Sprintf("The beginner is %s. Chances:", d.Side)
	for _, m := range l.review.ForPeople().Moves {
		if m.Side == d.Side {
			text += fmt.Sprintf(" %d:%d", m.Number, m.Side.Chances(m.Chances))
		}
	}
	before := func(p debrief.Point) rules.Position {
		return fact.After(l.game.Terms.Start, moves[:max(p.Ply-1, 0)]...)
	}
	stage, _ := course.StageFor(d.Subject)
	text += "\n"
	if d.Good != nil {
		text += diagram(before(*d.Good), [8]string{words.English(d.Good.Says)})
	}
	return text + diagram(before(d.Turn), [8]string{
		words.English(d.Headline), words.English(d.Turn.Says),
		words.English(d.Idea.Says), "Stage: " + stage.ID, fmt.Sprint("Questions at plies ", d.Moments),
	})
}

func diagram(pos rules.Position, beside [8]string) string {
	var text strings.Builder
	for row, said := range beside {
		fmt.Fprintf(&text, "%d", 8-row)
		for file := range 8 {
			square, _ := rules.SquareAt(file, 7-row)
			if side, occupied := pos.At(square); occupied {
				text.WriteString(" " + side.String()[:1])
			} else {
				text.WriteString(" .")
			}
		}
		text.WriteString(strings.TrimRight("   "+said, " ") + "\n")
	}
	return text.String() + "  a b c d e f g h\n"
}
