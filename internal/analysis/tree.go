// Package analysis is the analysis board: a game as a tree of moves that can be
// edited, links that hold a game, and positions set up by hand.
package analysis

import (
	"errors"
	"slices"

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

// Tree is a game with its variations.
type Tree struct {
	Root   *Node
	header notation.Game // all but the moves
}

// NewTree returns the tree of a game whose moves are legal.
func NewTree(game notation.Game) *Tree {
	root := &Node{Position: game.Start, Number: max(game.FirstNumber, 1), Comment: game.Comment}
	root.addLine(notation.Line{Steps: game.Steps})
	game.Line = notation.Line{}
	return &Tree{root, game}
}

func (n *Node) addLine(line notation.Line) {
	for i, step := range line.Steps {
		child := n.add(step.Move)
		child.Marks, child.Comment = step.Marks, step.Comment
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

// IsRecord reports whether the tree holds a game that was played, whose moves
// must stay as they were, and not just an exploration.
func (t *Tree) IsRecord() bool {
	return len(t.header.Tags) > 0 || t.header.Resigned || t.claimsResult()
}

// claimsResult reports whether the game has a result that is not the board's.
func (t *Tree) claimsResult() bool {
	return t.header.Result != notation.Unfinished && !t.Root.end().Position.Over()
}

// end returns the last node of this node's line.
func (n *Node) end() *Node {
	for len(n.Children) > 0 {
		n = n.Children[0]
	}
	return n
}

// Game returns the tree as a game.
func (t *Tree) Game() notation.Game {
	game := t.header
	if len(t.Root.Children) > 0 {
		game.Line = t.Root.Children[0].line()
	}
	game.Comment = t.Root.Comment
	if outcome, over := t.Root.end().Position.Outcome(); over {
		game.Result, game.Resigned = notation.WinFor(outcome.Winner), false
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

// PGN returns the game's text, or an error if [notation.Read] could not take it back.
func (t *Tree) PGN() (string, error) {
	if slices.ContainsFunc(t.Nodes(), func(n *Node) bool {
		return len(n.Children) == 0 && n.depth() > notation.MaxVariationDepth
	}) {
		return "", errors.New("variations can be nested only 64 deep")
	}
	return Write(t.Game())
}

// Write returns a game's PGN, or an error if it is too large to be imported again.
func Write(game notation.Game) (string, error) {
	text := game.PGN()
	if len(text) > notation.MaxFileSize {
		return "", errors.New("written as PGN, the game is larger than the limit of 16 MB")
	}
	return text, nil
}
