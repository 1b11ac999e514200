package analysis

import (
	"errors"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

var errPlayedMoves = errors.New("the moves that were played in a game cannot be changed")

// Play returns the node that a move leads to, adding it if it is new.
func (t *Tree) Play(at *Node, m rules.Move) (*Node, error) {
	if _, err := at.Position.Play(m); err != nil {
		return nil, err
	}
	if at.Parent != nil && at == t.Root.end() && t.IsRecord() {
		// PGN has no place for a line after the last move, so the line repeats it.
		at = at.Parent.reach(at.Move, 1)
	}
	return at.reach(m, 0), nil
}

// reach finds a move among the children from an index on, or else adds it.
func (n *Node) reach(m rules.Move, from int) *Node {
	for _, child := range n.Children[from:] {
		if child.Move == m {
			return child
		}
	}
	return n.add(m)
}

// Remove takes out a move with all that follows it, and returns the node before.
func (t *Tree) Remove(n *Node) (*Node, error) {
	if n.Parent == nil || n.depth() == 0 && t.IsRecord() {
		return nil, errPlayedMoves
	}
	t.forgetResult()
	parent := n.Parent
	parent.Children = slices.DeleteFunc(parent.Children, func(child *Node) bool { return child == n })
	parent.settleFirstChild()
	return parent, nil
}

// Promote makes the line through a node the main line.
func (t *Tree) Promote(n *Node) error {
	if t.IsRecord() {
		return errPlayedMoves
	}
	t.forgetResult()
	for ; n.Parent != nil; n = n.Parent {
		siblings := n.Parent.Children
		copy(siblings[1:], siblings[:slices.Index(siblings, n)])
		siblings[0] = n
		n.Parent.settleFirstChild()
	}
	return nil
}

// forgetResult leaves an exploration's result to the board, before its end changes.
func (t *Tree) forgetResult() {
	if !t.IsRecord() {
		t.header.Result = notation.Unfinished
	}
}

// settleFirstChild keeps the opening comment of a variation that is one no longer.
func (n *Node) settleFirstChild() {
	if len(n.Children) > 0 {
		n.Comment, n.Children[0].Before = joinComments(n.Comment, n.Children[0].Before), ""
	}
}

func joinComments(first, second string) string {
	switch {
	case strings.Contains(first, second):
		return first
	case strings.Contains(second, first):
		return second
	}
	return first + " " + second
}

// Merge adds the comments, marks and variations of another copy of the same game.
// Merging a copy twice changes nothing more.
func (t *Tree) Merge(other *Tree) { t.Root.merge(other.Root) }

func (n *Node) merge(other *Node) {
	n.Before, n.Comment = joinComments(n.Before, other.Before), joinComments(n.Comment, other.Comment)
	for _, mark := range other.Marks {
		if !slices.Contains(n.Marks, mark) {
			n.Marks = append(slices.Clip(n.Marks), mark)
		}
	}
	// A move may stand twice among the children; each is matched with its own twin.
	twins := map[rules.Move][]*Node{}
	for _, child := range n.Children {
		twins[child.Move] = append(twins[child.Move], child)
	}
	for _, child := range other.Children {
		if waiting := twins[child.Move]; len(waiting) > 0 {
			waiting[0].merge(child)
			twins[child.Move] = waiting[1:]
		} else {
			n.add(child.Move).merge(child)
		}
	}
}
