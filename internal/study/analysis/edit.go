package analysis

import (
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

var errPlayedMoves error = message.New("study.played-moves", nil)

// Play returns the node that a move leads to, adding it if it is new.
func (t *Tree) Play(at *Node, m rules.Move) (*Node, error) {
	if _, err := at.Position.Play(m); err != nil {
		return nil, err
	}
	if at == t.lastPlayed() {
		at = t.beyondTheEnd()
	}
	return at.child(m, 0), nil
}

// beyondTheEnd returns the node from which lines go on where a game that was played stops.
func (t *Tree) beyondTheEnd() *Node {
	end := t.lastPlayed()
	if end == t.Root {
		t.header.Unplayed = true
		return end
	}
	// PGN has no place for a line after the last move, so the line repeats it.
	return end.Parent.child(end.Move, 1)
}

// child finds a move among the children, or else adds it. Children with the same move are twins, and it passes over so many of them.
func (n *Node) child(m rules.Move, twins int) *Node {
	for _, child := range n.Children {
		if child.Move != m {
			continue
		}
		if twins == 0 {
			return child
		}
		twins--
	}
	return n.add(m)
}

// Remove takes out a move with all that follows it, and returns the node before.
func (t *Tree) Remove(n *Node) (*Node, error) {
	if n.Parent == nil || n.depth() == 0 && t.Fixed() {
		return nil, errPlayedMoves
	}
	parent := n.Parent
	parent.Children = slices.DeleteFunc(parent.Children, func(child *Node) bool { return child == n })
	parent.settleFirstChild()
	return parent, nil
}

// PutBack undoes the removal of a node, given as it was in an earlier tree, and
// keeps every edit made since. It returns the node in this tree.
func (t *Tree) PutBack(removed *Node) (*Node, error) {
	if removed.Parent == nil {
		return t.Root, nil
	}
	n, err := t.Reach(removed.Path())
	if err != nil {
		return nil, err
	}
	m := merger{ours: t, theirs: &Tree{}}
	m.merge(n, removed)
	if n.depth() > 0 {
		// The node has come back as the last variation, and goes to the place that it had among its siblings.
		siblings := n.Parent.Children
		from := slices.Index(siblings, n)
		to := min(slices.Index(removed.Parent.Children, removed), from)
		replacesPlayedMove := to == 0 && t.Fixed() && n.Parent.depth() == 0
		if !replacesPlayedMove {
			copy(siblings[to+1:], siblings[to:from])
			siblings[to] = n
		}
	}
	n.Parent.settleFirstChild()
	return n, nil
}

// Promote makes the line through a node the main line.
func (t *Tree) Promote(n *Node) error {
	if t.Fixed() {
		return errPlayedMoves
	}
	for ; n.Parent != nil; n = n.Parent {
		siblings := n.Parent.Children
		copy(siblings[1:], siblings[:slices.Index(siblings, n)])
		siblings[0] = n
		n.Parent.settleFirstChild()
	}
	return nil
}

// settleFirstChild moves the comment that opened a variation to the move before, once that variation has become the line itself.
func (n *Node) settleFirstChild() {
	if len(n.Children) > 0 && n.Children[0].Before != "" {
		n.Comment = joinWords(n.Comment, n.Children[0].Before, " ")
		n.Children[0].Before = ""
	}
}

// NoteHelp marks the players of an unfinished round as helped, since it may be resumed.
func (t *Tree) NoteHelp() {
	for side, seat := range t.header.Seats {
		if seat.Who == record.Local && !t.header.Over() {
			t.header.AddHelp(rules.Side(side), record.Hint)
		}
	}
}

// Rename gives a study its title.
func (t *Tree) Rename(name string) error {
	if t.header.Kind != record.Study {
		return message.New("study.cannot-name", nil)
	}
	t.header.Name = record.Known(name)
	return nil
}

// Touch notes a change to a study's main line or title, so that it wins when copies are merged.
func (t *Tree) Touch(now int64) {
	if t.header.Kind == record.Study {
		t.header.Changed = max(now, t.header.Changed+1)
	}
}

// Idle reports whether the tree is a study with nothing but one line of moves:
// no name, comment or variation.
func (t *Tree) Idle() bool {
	return t.header.Kind == record.Study && t.header.Name == "" && !slices.ContainsFunc(t.Nodes(), func(n *Node) bool {
		return n.Comment != "" || len(n.Children) > 1
	})
}

func joinWords(first, second, between string) string {
	switch {
	case strings.Contains(first, second):
		return first
	case strings.Contains(second, first):
		return second
	}
	return first + between + second
}
