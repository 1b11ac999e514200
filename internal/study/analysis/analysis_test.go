package analysis

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func treeOf(t rapid.TB, text string) *Tree {
	t.Helper()
	game, err := notation.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	read := record.Read(game)
	if len(game.Tags) == 0 && !game.Resigned {
		read.Kind = record.Study
	}
	return NewTree(read)
}

func pgnOf(tree *Tree) string { return tree.Game().Notation().PGN() }

func movetext(tree *Tree) string {
	_, text, _ := strings.Cut(pgnOf(tree), "\n\n")
	return strings.Join(strings.Fields(text), " ")
}

func play(t *testing.T, tree *Tree, at *Node, moves string) *Node {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, err := notation.ParseMove(text)
		if err == nil {
			at, err = tree.Play(at, m)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return at
}

func expect(t *testing.T, tree *Tree, want string) {
	t.Helper()
	if got := movetext(tree); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestExploring(t *testing.T) {
	tree := treeOf(t, "1. a3 a6")
	play(t, tree, tree.Root, "a2a3 a7a6 b2b3")
	side := play(t, tree, tree.Root, "a2a3 h7h6 a3a4")
	expect(t, tree, "1. a2-a3 a7-a6 (1... h7-h6 2. a3-a4) 2. b2-b3 *")
	if err := tree.Promote(side); err != nil {
		t.Fatal(err)
	}
	expect(t, tree, "1. a2-a3 h7-h6 (1... a7-a6 2. b2-b3) 2. a3-a4 *")
	if before, err := tree.Remove(side.Parent); err != nil || before != tree.Root.Children[0] {
		t.Fatal(before, err)
	}
	expect(t, tree, "1. a2-a3 a7-a6 2. b2-b3 *")
	if _, err := tree.Play(tree.Root, rules.Move{From: 8, To: 24}); !errors.Is(err, rules.TooFar) {
		t.Errorf("a2-a4 gave %v", err)
	}
}

func TestAnExplorationsResultFollowsTheBoard(t *testing.T) {
	tree := treeOf(t, "8/1P6/8/8/8/6p1/8/8 w 1. b8")
	if _, err := tree.Remove(tree.Root.end()); err != nil {
		t.Fatal(err)
	}
	expect(t, tree, "*")
	play(t, tree, tree.Root, "b7a8")
	expect(t, tree, "1. b7-a8 1-0")
}

func TestAPlayedGameKeepsItsMoves(t *testing.T) {
	tree := treeOf(t, "1. a3 a6 2. resign")
	end := tree.Root.end()
	play(t, tree, end, "b2b3")
	side := play(t, tree, end, "b2b3 b7b6")
	expect(t, tree, "1. a2-a3 a7-a6 (1... a7-a6 2. b2-b3 b7-b6) {Blue resigns} 0-1")
	if _, err := tree.Remove(end); err == nil || tree.Promote(side) == nil {
		t.Error("the main line could be changed")
	}
}

func TestVariationsStopAtTheDepthThatCanBeRead(t *testing.T) {
	// In a chain of moves each of which is the second from its position, each is a level deeper.
	tree := treeOf(t, "a3")
	at := tree.Root
	for depth := 1; depth <= notation.MaxVariationDepth+1; depth++ {
		var rearmost rules.Move
		for _, m := range at.Position.Moves() {
			if rearmost == (rules.Move{}) || at.Position.Turn() == rules.Red && !at.Position.IsCapture(m) {
				rearmost = m
			}
		}
		at.add(rearmost)
		at = at.add(rearmost)
		text, err := pgnOf(tree), tree.Check()
		if (err != nil) != (depth > notation.MaxVariationDepth) {
			t.Fatalf("depth %d gave %v", depth, err)
		}
		if err == nil {
			treeOf(t, text)
		}
	}
}

func TestMergeKeepsBothCopiesNotes(t *testing.T) {
	tree := treeOf(t, "1. a3! {mine} (1. b3 b6) a6")
	tree.Merge(treeOf(t, "{start} 1. a3 $14 {theirs} (1. b3 c6) (1. c3) a6 {end}"))
	expect(t, tree, "{start} 1. a2-a3! $14 {mine[%br]theirs} (1. b2-b3 b7-b6 (1... c7-c6)) (1. c2-c3) 1... a7-a6 {end} *")
}

// The page names nodes by index between edits, so the order must survive PGN.
func TestEditedTreesReadBackNodeForNode(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		tree := treeOf(t, rapid.SampledFrom([]string{"a3 ({why} b3)", "[White \"Ann\"] a3 a6 1-0", "8/8/1P6/8/8/6p1/8/8 b", "[White \"Ann\"] 0-1"}).Draw(t, "game"))
		for range rapid.IntRange(1, 30).Draw(t, "edits") {
			at := rapid.SampledFrom(tree.Nodes()).Draw(t, "node")
			switch edit := rapid.IntRange(0, 7).Draw(t, "edit"); {
			case edit == 6:
				_, _ = tree.Remove(at)
			case edit == 7:
				_ = tree.Promote(at)
			case !at.Position.Over():
				_, _ = tree.Play(at, rapid.SampledFrom(at.Position.Moves()).Draw(t, "move"))
			}
		}
		text := pgnOf(tree)
		back := treeOf(t, text)
		nodes, backNodes := tree.Nodes(), back.Nodes()
		if len(nodes) != len(backNodes) {
			t.Fatalf("%d nodes read back as %d:\n%s", len(nodes), len(backNodes), text)
		}
		for i, n := range nodes {
			if b := backNodes[i]; n.Position != b.Position || n.Before != b.Before || n.Comment != b.Comment {
				t.Fatalf("node %d differs:\n%s", i, text)
			}
		}
		if tree.Merge(back); pgnOf(tree) != text {
			t.Fatalf("merging a copy changed\n%s\nto\n%s", text, pgnOf(tree))
		}
	})
}

func TestLinks(t *testing.T) {
	const (
		pgn = "[White \"Ann\"]\n\n1. a2-b3 *\n"
		// Links that people have shared must always open.
		firstVersion = "https://example.org/play/#/analysis?game=1eJyLDs_ILElVUHLMy1OK5eIy1FNINNJNMlbQ4gIAZQoGdw&at=1"
	)
	link, err := Link(pgn)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{link, " " + firstVersion + "\n", pgn} {
		if got, err := Unlink(text); err != nil || got != pgn {
			t.Errorf("%s gave %q, %v", text, got, err)
		}
	}
	for cut := len(linkPrefix); cut < len(link); cut++ {
		if _, err := Unlink(link[:cut]); !errors.Is(err, errBrokenLink) {
			t.Errorf("%s gave %v", link[:cut], err)
		}
	}
	if _, err := Unlink(linkPrefix + "2abc"); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("a later format gave %v", err)
	}
	quoted := "1. a3 {see " + link + "}"
	if got, err := Unlink(quoted); got != quoted || err != nil {
		t.Errorf("a link in a comment gave %q, %v", got, err)
	}
}

func TestALinkCannotUnpackPastTheLimit(t *testing.T) {
	long := "1. a3 {" + strings.Repeat("word ", 3_000_000) + "}"
	if _, err := Link(long); err == nil {
		t.Error("a link was made that would not open")
	}
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	_, _ = writer.Write([]byte(long))
	_ = writer.Close()
	_, err := Unlink(linkPrefix + linkVersion + base64.RawURLEncoding.EncodeToString(packed.Bytes()))
	if err == nil || !strings.Contains(words.Explain(err), "512 kB") {
		t.Errorf("got %v", err)
	}
}

func TestSetUpExplains(t *testing.T) {
	const a1, a4, h5, a8 rules.SquareSet = 1, 1 << 24, 1 << 39, 1 << 56
	start := rules.Start()
	for _, test := range []struct {
		blue, red, squares rules.SquareSet
		want               string
	}{
		{0, 0, 0, "no pieces"},
		{start.Pieces(rules.Blue) | a4, h5, 0, "Blue has 17 pieces"},
		{a4, start.Pieces(rules.Red) | h5, 0, "Red has 17 pieces"},
		{a8 | a4, a1, a8 | a1, "both sides have a piece on the far row"},
		{a4, h5 | a1, a1, "Red has a piece on the far row"},
		{a4, 0, 0, "Red needs at least one piece"},
	} {
		_, atFault, problem := SetUp(test.blue, test.red, rules.Blue)
		if problem == nil || !strings.Contains(words.English(message.Of(problem)), test.want) || atFault != test.squares {
			t.Errorf("got %+v, want %q", problem, test.want)
		}
	}
	if pos, _, problem := SetUp(a4, h5, rules.Red); problem != nil || notation.FEN(pos) != "8/8/8/7p/P7/8/8/8 b - - 0 1" {
		t.Errorf("got %s, %+v", notation.FEN(pos), problem)
	}
}
