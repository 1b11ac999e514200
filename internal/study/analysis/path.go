package analysis

import (
	"slices"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Steps names each of a node's children: by its move, and for one that repeats
// an elder's move, by how many do so before it, as in "a2a3'1".
func (n *Node) Steps() []string {
	steps, twins := make([]string, len(n.Children)), map[rules.Move]int{}
	for i, child := range n.Children {
		if steps[i] = child.Move.String(); twins[child.Move] > 0 {
			steps[i] += "'" + strconv.Itoa(twins[child.Move])
		}
		twins[child.Move]++
	}
	return steps
}

// Path names a node by the steps from the start. Unlike an index, it holds
// when another tab has edited the game.
func (n *Node) Path() []string {
	var steps []string
	for ; n.Parent != nil; n = n.Parent {
		steps = append(steps, n.Parent.Steps()[slices.Index(n.Parent.Children, n)])
	}
	slices.Reverse(steps)
	return steps
}

// Reach returns the node at a path, playing again any of its moves that have been deleted.
func (t *Tree) Reach(path []string) (*Node, error) {
	at := t.Root
	for _, step := range path {
		text, count, _ := strings.Cut(step, "'")
		twins, _ := strconv.Atoi(count)
		m, err := notation.ParseMove(text)
		if err != nil {
			return nil, err
		}
		if at, err = t.Play(at, m); err != nil {
			return nil, err
		}
		at = at.Parent.child(m, twins)
	}
	return at, nil
}
