// Package analysis is the analysis board: a game as a tree of moves that can be
// edited, links that hold a game, positions set up by hand, and proofs of who wins.
package analysis

import (
	"slices"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Node is a position, and the move that led to it.
type Node struct {
	Parent *Node // nil at the start position
	// Children are the moves from here. The first goes on with this node's line.
	Children []*Node
	Position rules.Position
	Move     rules.Move
	// Number is the move's number. At the start it is that of the first move.
	Number int
	Marks  []notation.Mark
	// Before is a comment that opens a variation; Comment follows the move.
	Before, Comment string
}

// Tree is a record whose moves can be edited.
type Tree struct {
	Root *Node
	// header has all of the record but its line.
	header record.Game
}

// NewTree returns the tree of a game whose moves are legal.
func NewTree(game record.Game) *Tree {
	root := &Node{Position: game.Terms.Start, Number: max(game.FirstNumber, 1), Comment: game.Comment}
	root.addLine(notation.Line{Steps: game.Steps})
	game.Line = notation.Line{}
	return &Tree{root, game}
}

func (n *Node) addLine(line notation.Line) {
	for i, step := range line.Steps {
		child := n.add(step.Move)
		child.Marks = step.Marks
		child.Comment = step.Comment
		if i == 0 {
			child.Before = line.Comment
		}
		for _, variation := range step.Variations {
			n.addLine(variation)
		}
		n = child
	}
}

// add appends a legal move to the node's children.
func (n *Node) add(m rules.Move) *Node {
	child := &Node{Parent: n, Move: m, Number: n.NextNumber()}
	child.Position, _ = n.Position.Play(m)
	n.Children = append(n.Children, child)
	return child
}

// NextNumber returns the number of a move played from here.
func (n *Node) NextNumber() int {
	if n.Parent != nil && n.Position.Turn() == rules.Blue {
		return n.Number + 1
	}
	return n.Number
}

// depth counts the variations that enclose the node.
func (n *Node) depth() int {
	depth := 0
	for ; n.Parent != nil; n = n.Parent {
		if n.Parent.Children[0] != n {
			depth++
		}
	}
	return depth
}

// Nodes lists the tree depth first, so that the main line's move n has index n.
// The order survives writing the game and reading it back.
func (t *Tree) Nodes() []*Node { return t.Root.appendTo(nil) }

func (n *Node) appendTo(nodes []*Node) []*Node {
	nodes = append(nodes, n)
	for _, child := range n.Children {
		nodes = child.appendTo(nodes)
	}
	return nodes
}

// lastPlayed returns where the game that was played ends, or nil in a study.
func (t *Tree) lastPlayed() *Node {
	switch {
	case t.header.Kind == record.Study:
		return nil
	case t.header.Unplayed:
		return t.Root
	}
	return t.Root.end()
}

// Fixed reports whether the main line was played, and so must stay as it is.
func (t *Tree) Fixed() bool { return t.header.Kind != record.Study && !t.header.Unplayed }

// end returns the last node of this node's line.
func (n *Node) end() *Node {
	for len(n.Children) > 0 {
		n = n.Children[0]
	}
	return n
}

// Game returns the tree as a record.
func (t *Tree) Game() record.Game {
	game := t.header
	if len(t.Root.Children) > 0 {
		game.Line = t.Root.Children[0].line()
	} else {
		game.Unplayed = false
	}
	game.Comment = t.Root.Comment
	if game.Kind == record.Study {
		game.Ending = record.EndingAt(t.Root.end().Position)
	}
	return game
}

func (n *Node) line() notation.Line {
	line := notation.Line{Comment: n.Before}
	for {
		step := notation.Step{Move: n.Move, Marks: n.Marks, Comment: n.Comment}
		if siblings := n.Parent.Children; siblings[0] == n {
			for _, sibling := range siblings[1:] {
				step.Variations = append(step.Variations, sibling.line())
			}
		}
		line.Steps = append(line.Steps, step)
		if len(n.Children) == 0 {
			return line
		}
		n = n.Children[0]
	}
}

// Check returns an error if the game's PGN could not be parsed again.
func (t *Tree) Check() error {
	if slices.ContainsFunc(t.Nodes(), func(n *Node) bool {
		return len(n.Children) == 0 && n.depth() > notation.MaxVariationDepth
	}) {
		return message.New("study.too-deep", message.Values{"limit": notation.MaxVariationDepth})
	}
	return nil
}

// Size is what [notation.Read] limits in a game.
type Size struct{ Moves, Bytes int }

// CheckGrowth returns an error if an edit has taken a game past those limits, so that its
// download could not be imported. One that was stored beyond them can still be cut down.
func (s Size) CheckGrowth(before Size) error {
	switch {
	case s.Moves > max(before.Moves, notation.MaxGameMoves):
		return message.New("analysis.too-many-moves", message.Values{"limit": notation.MaxGameMoves})
	case s.Bytes > max(before.Bytes, notation.MaxGameSize):
		return message.New("analysis.too-large", message.Values{"megabytes": notation.MaxGameSize >> 20})
	}
	return nil
}

// ChildNames names each of a node's children by its move. A child with the same move as
// earlier ones also gets the number of those, as in "a2a3'1".
func (n *Node) ChildNames() []string {
	names := make([]string, len(n.Children))
	twins := map[rules.Move]int{}
	for i, child := range n.Children {
		names[i] = child.Move.String()
		if twins[child.Move] > 0 {
			names[i] += "'" + strconv.Itoa(twins[child.Move])
		}
		twins[child.Move]++
	}
	return names
}

// Path lists the names of the nodes that lead from the start to this one. Unlike an index, it holds
// when another tab has edited the game.
func (n *Node) Path() []string {
	var names []string
	for ; n.Parent != nil; n = n.Parent {
		names = append(names, n.Parent.ChildNames()[slices.Index(n.Parent.Children, n)])
	}
	slices.Reverse(names)
	return names
}

// Reach returns the node at a path, playing again any of its moves that have been deleted.
func (t *Tree) Reach(path []string) (*Node, error) {
	at := t.Root
	for _, name := range path {
		text, count, _ := strings.Cut(name, "'")
		twins, _ := strconv.Atoi(count)
		m, err := notation.ParseMove(text)
		if err != nil {
			return nil, err
		}
		at, err = t.Play(at, m)
		if err != nil {
			return nil, err
		}
		at = at.Parent.child(m, twins)
	}
	return at, nil
}
