package analysis

import (
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Comment sets the words after a move, at a time in Unix milliseconds. They take
// the place of any that the writer has seen, and join those that came meanwhile.
// Making the same edit again changes nothing.
func (t *Tree) Comment(n *Node, words string, seen []string, now int64) {
	comment := record.ReadComment(n.Comment)
	words = asStored(words)
	old := comment.Words
	comment.Words = rewrite(old, words, seen)
	if comment.Words == old {
		return
	}
	t.retire(n, old)
	if comment.Words != words {
		t.retire(n, words)
	}
	n.Comment = comment.String()
	t.header.Noted = max(now, t.header.Noted+1)
}

// rewrite puts words in place of the writer's own lines of a comment, or else after it.
func rewrite(comment, words string, seen []string) string {
	own := ""
	for _, earlier := range slices.Backward(seen) {
		earlier = asStored(earlier)
		if len(earlier) > len(own) && hasLines(comment, earlier) {
			own = earlier
		}
	}
	switch {
	case len(words) > len(own) && hasLines(comment, words):
		return comment
	case own == "":
		return record.Tidy(comment + "\n" + words)
	}
	before, after, _ := strings.Cut("\n"+comment+"\n", "\n"+own+"\n")
	if words != "" {
		before += "\n" + words
	}
	return record.Tidy(before + "\n" + after)
}

func hasLines(text, lines string) bool { return strings.Contains("\n"+text+"\n", "\n"+lines+"\n") }

// asStored returns words as they will read back from PGN, which has no room for some characters.
func asStored(words string) string {
	line := notation.Line{Comment: record.Comment{Words: words}.String()}
	game, err := notation.ParseGame(notation.Game{Start: rules.Start(), Line: line}.PGN())
	if err != nil {
		return record.Tidy(words)
	}
	return record.ReadComment(game.Comment).Words
}

// Draw erases some shapes after a move and adds others, at a time in Unix milliseconds. Those that
// another tab has drawn meanwhile stay, and making the same edit again changes nothing.
func (t *Tree) Draw(n *Node, erase, add []record.Shape, now int64) {
	old := record.ReadComment(n.Comment)
	left := slices.DeleteFunc(old.Shapes(), func(s record.Shape) bool { return slices.Contains(erase, s) })
	drawn := old.WithShapes(overlay(left, add))
	if drawn.Drawing() != old.Drawing() {
		t.retire(n, drawingOf(old))
		n.Comment = drawn.String()
		t.header.Noted = max(now, t.header.Noted+1)
	}
}

// drawingOf returns the shapes as text. The text is never empty, so that an edit can be noted as replacing a bare board.
func drawingOf(comment record.Comment) string { return "[%drawn]" + comment.Drawing() }

// overlay lays shapes over others, in place of any that they cover.
func overlay(below, above []record.Shape) []record.Shape {
	uncovered := slices.DeleteFunc(below, func(s record.Shape) bool { return slices.ContainsFunc(above, s.Covers) })
	return append(uncovered, above...)
}
