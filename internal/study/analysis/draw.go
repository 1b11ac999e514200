package analysis

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/play/record"
)

// Draw erases some shapes after a move and adds others, at a time in Unix milliseconds. Those that
// another tab has drawn meanwhile stay, and making the same edit again changes nothing.
func (t *Tree) Draw(n *Node, erase, add []record.Shape, now int64) {
	old := record.ReadComment(n.Comment)
	drawn := old.WithShapes(overlay(slices.DeleteFunc(old.Shapes(), func(s record.Shape) bool { return slices.Contains(erase, s) }), add))
	if drawn.Drawing() != old.Drawing() {
		t.retire(n, drawingOf(old))
		n.Comment, t.header.Noted = drawn.String(), max(now, t.header.Noted+1)
	}
}

// drawingOf is never empty, so that having nothing drawn can be replaced as words are.
func drawingOf(comment record.Comment) string { return "[%drawn]" + comment.Drawing() }

// overlay lays shapes over others, in place of any that they cover.
func overlay(below, above []record.Shape) []record.Shape {
	return append(slices.DeleteFunc(below, func(s record.Shape) bool { return slices.ContainsFunc(above, s.Covers) }), above...)
}
