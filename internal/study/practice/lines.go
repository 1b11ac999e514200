// Package practice takes a player through every line of a study: they find one side's moves, and it plays the other's.
package practice

import (
	"hash/fnv"
	"slices"
	"strconv"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// badMarks are ?, ?? and ?!. A study holds such a move to warn of it.
var badMarks = []notation.Mark{2, 4, 6}

// node is a position of the study, and the move that led to it.
type node struct {
	position rules.Position
	move     rules.Move
	comment  record.Comment
	// id names the moves from the start, so a line that is done stays done when others are edited.
	id       string
	children []*node
	// mistakes are the player's moves that the study warns of.
	mistakes []*node
	// lines counts those that end here or further on, and done those of them that the player has finished.
	lines, done int
}

func (n *node) isOpen() bool { return n.done < n.lines }

// next returns the first child with a line to do, or else the first of all.
func (n *node) next() *node {
	return n.children[max(slices.IndexFunc(n.children, (*node).isOpen), 0)]
}

func withMove(nodes []*node, m rules.Move) *node {
	if i := slices.IndexFunc(nodes, func(n *node) bool { return n.move == m }); i >= 0 {
		return nodes[i]
	}
	return nil
}

// Practice is one side of a study, and how far a player has come in it.
type Practice struct {
	game string
	side rules.Side
	root *node
	// byPosition has the nodes of each position, which are several where lines transpose.
	byPosition map[rules.Position][]*node
}

// New returns the practice of a side. done has the IDs of the lines that are finished.
func New(game record.Game, side rules.Side, done []string) *Practice {
	start := analysis.NewTree(game).Root
	p := &Practice{game: game.ID, side: side, byPosition: map[rules.Position][]*node{}}
	p.root = newNode(start, notation.FEN(start.Position))
	p.addChildren(p.root, start)
	finished := make(map[string]bool, len(done))
	for _, id := range done {
		finished[id] = true
	}
	p.countLines(p.root, finished)
	return p
}

func newNode(from *analysis.Node, parentID string) *node {
	hash := fnv.New64a()
	hash.Write([]byte(parentID + from.Move.String()))
	return &node{
		position: from.Position,
		move:     from.Move,
		comment:  record.ReadComment(from.Before + " " + from.Comment),
		id:       strconv.FormatUint(hash.Sum64(), 36),
	}
}

// addChildren joins variations that start with the same move.
func (p *Practice) addChildren(parent *node, from *analysis.Node) {
	for _, child := range from.Children {
		isMarked := slices.ContainsFunc(child.Marks, func(mark notation.Mark) bool { return slices.Contains(badMarks, mark) })
		if isMarked && p.isPlayers(parent) {
			parent.mistakes = append(parent.mistakes, newNode(child, parent.id))
			continue
		}
		added := withMove(parent.children, child.Move)
		if added == nil {
			added = newNode(child, parent.id)
			parent.children = append(parent.children, added)
		}
		p.addChildren(added, child)
	}
}

func (p *Practice) countLines(n *node, finished map[string]bool) {
	p.byPosition[n.position] = append(p.byPosition[n.position], n)
	if !p.isPlayers(n) {
		n.children = worthPlaying(n.children)
	}
	if len(n.children) == 0 {
		n.lines = 1
		if finished[n.id] {
			n.done = 1
		}
	}
	for _, child := range n.children {
		p.countLines(child, finished)
		n.lines += child.lines
		n.done += child.done
	}
}

// worthPlaying leaves out the opponent's moves that the study does not answer. If it answers none, the first ends the line.
func worthPlaying(replies []*node) []*node {
	answered := slices.DeleteFunc(slices.Clone(replies), func(n *node) bool { return len(n.children) == 0 })
	if len(answered) > 0 {
		return answered
	}
	return replies[:min(len(replies), 1)]
}

func (p *Practice) isPlayers(n *node) bool { return n.position.Turn() == p.side }

// Lines counts the study's lines, and those that are done. It has none if the player's side never moves.
func (p *Practice) Lines() (done, all int) {
	first := p.root
	if !p.isPlayers(first) && len(first.children) > 0 {
		first = first.children[0]
	}
	if len(first.children) == 0 {
		return 0, 0
	}
	return p.root.done, p.root.lines
}

// choices returns the study's moves in a node's position. Its own come first, and then those of lines that transpose.
func (p *Practice) choices(n *node) []*node {
	choices := slices.Clone(n.children)
	for _, twin := range p.byPosition[n.position] {
		for _, child := range twin.children {
			if withMove(choices, child.move) == nil {
				choices = append(choices, child)
			}
		}
	}
	return choices
}
