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
	comment, words := record.ReadComment(n.Comment), asStored(words)
	old := comment.Words
	if comment.Words = rewrite(old, words, seen); comment.Words == old {
		return
	}
	t.retire(n, old)
	if comment.Words != words {
		t.retire(n, words)
	}
	n.Comment, t.header.Noted = comment.String(), max(now, t.header.Noted+1)
}

// rewrite puts words in place of the writer's own lines of a comment, or else after it.
func rewrite(comment, words string, seen []string) string {
	own := ""
	for _, earlier := range slices.Backward(seen) {
		if earlier = asStored(earlier); len(earlier) > len(own) && hasLines(comment, earlier) {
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
