package analysis

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Merge adds what another copy of the game has: its comments, marks and lines.
// This tree's main line stands. Merging a copy twice changes nothing more.
func (t *Tree) Merge(other *Tree) {
	m := merger{ours: t, theirs: other, end: t.lastPlayed()}
	m.merge(t.Root, other.Root)
	t.header.Noted = max(t.header.Noted, other.header.Noted)
	t.header.Replaced = slices.Concat(t.header.Replaced, other.header.Replaced, m.joined)
	slices.Sort(t.header.Replaced)
	t.header.Replaced = slices.Compact(t.header.Replaced)
}

type merger struct {
	ours, theirs *Tree
	// end is where our game stops, if it was played.
	end *Node
	// joined has digests of the comments that are now parts of a longer one.
	joined []string
}

func (m *merger) merge(n, other *Node) {
	n.Before = joinWords(n.Before, other.Before, " ")
	n.Comment = m.comment(n, other)
	for _, mark := range other.Marks {
		if !slices.Contains(n.Marks, mark) {
			n.Marks = append(slices.Clip(n.Marks), mark)
		}
	}
	if n == m.end && len(other.Children) > 0 {
		n = m.ours.beyondTheEnd()
	}
	// A file may repeat one move in thousands of variations, so twins are paired through a table.
	unpaired := map[rules.Move][]*Node{}
	listed := 0
	for _, child := range other.Children {
		// The table takes in our children as they come, since merging can add one.
		for ; listed < len(n.Children); listed++ {
			ours := n.Children[listed]
			unpaired[ours.Move] = append(unpaired[ours.Move], ours)
		}
		if twins := unpaired[child.Move]; len(twins) > 0 {
			unpaired[child.Move] = twins[1:]
			m.merge(twins[0], child)
		} else {
			listed++
			m.merge(n.add(child.Move), child)
		}
	}
	n.settleFirstChild()
}

// comment keeps an edit in place of what it replaced, and both of two that were written apart.
func (m *merger) comment(n, other *Node) string {
	if n.Comment == other.Comment {
		return n.Comment
	}
	ours := record.ReadComment(n.Comment)
	theirs := record.ReadComment(other.Comment)
	merged := ours
	merged.Commands = joinCommands(ours.Commands, theirs.Commands)
	switch m.weigh(n, ours.Words, theirs.Words) {
	case takeTheirs:
		merged.Words = theirs.Words
	case takeBoth:
		merged.Words = joinWords(ours.Words, theirs.Words, "\n")
		m.noteJoined(n, merged.Words, ours.Words, theirs.Words)
	}
	shapes := ours.Shapes()
	switch m.weigh(n, drawingOf(ours), drawingOf(theirs)) {
	case takeTheirs:
		shapes = theirs.Shapes()
	case takeBoth:
		shapes = overlay(theirs.Shapes(), shapes)
		m.noteJoined(n, drawingOf(merged.WithShapes(shapes)), drawingOf(ours), drawingOf(theirs))
	}
	if drawn := merged.WithShapes(shapes); drawn.Drawing() != merged.Drawing() {
		merged = drawn
	}
	if merged.Words == ours.Words && slices.Equal(merged.Commands, ours.Commands) {
		return n.Comment
	}
	return merged.String()
}

type choice int

const (
	keepOurs choice = iota
	takeTheirs
	takeBoth
)

// weigh chooses between two copies' words at a node, or their drawings.
func (m *merger) weigh(n *Node, ours, theirs string) choice {
	oursOld := m.theirs.hasReplaced(n, ours)
	theirsOld := m.ours.hasReplaced(n, theirs)
	switch {
	case oursOld && (!theirsOld || m.theirs.header.Noted > m.ours.header.Noted):
		return takeTheirs
	case theirsOld:
		return keepOurs
	}
	return takeBoth
}

func (m *merger) noteJoined(n *Node, whole string, parts ...string) {
	for _, part := range parts {
		if part != "" && part != whole {
			m.joined = append(m.joined, digest(n, part))
		}
	}
}

// joinCommands adds the kinds of command that our comment lacks, so that a move's time does not push out its drawn marks.
func joinCommands(ours, theirs []string) []string {
	joined := slices.Clip(ours)
	for _, command := range theirs {
		kind, _, _ := strings.Cut(command, " ")
		if !slices.ContainsFunc(ours, func(own string) bool { return own == command || strings.HasPrefix(own, kind+" ") }) {
			joined = append(joined, command)
		}
	}
	return joined
}

func (t *Tree) hasReplaced(n *Node, words string) bool {
	return slices.Contains(t.header.Replaced, digest(n, words))
}

// retire notes that some words no longer stand at a node.
func (t *Tree) retire(n *Node, words string) {
	if words != "" && !t.hasReplaced(n, words) {
		t.header.Replaced = append(slices.Clip(t.header.Replaced), digest(n, words))
		slices.Sort(t.header.Replaced)
	}
}

// digest must never change, since stored games hold its results.
func digest(n *Node, words string) string {
	hash := fnv.New32a()
	hash.Write([]byte(notation.FEN(n.Position) + words))
	return strconv.FormatUint(uint64(hash.Sum32()), 36)
}
