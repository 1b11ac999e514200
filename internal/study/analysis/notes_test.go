package analysis

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
)

func copyOf(tree *Tree) *Tree { return NewTree(tree.Game()) }

// writing returns a copy of a tree whose first move has been given each comment in turn.
func writing(tree *Tree, now int64, comments ...string) *Tree {
	tree = copyOf(tree)
	for _, words := range comments {
		n := tree.Root.Children[0]
		tree.Comment(n, words, []string{record.ReadComment(n.Comment).Words}, now)
	}
	return tree
}

func TestAnEditReplacesWhatItSawAndJoinsWhatItDidNot(t *testing.T) {
	good := treeOf(t, `[White "Ann"] 1. a3 {[%clk 0:01:02] good}`)
	bad := writing(good, 1, "bad")
	joined := copyOf(bad)
	joined.Merge(writing(good, 2, "odd"))
	for name, c := range map[string]struct {
		one, other *Tree
		want       string
	}{
		"edited":              {good, bad, "bad"},
		"deleted":             {good, writing(good, 1, ""), ""},
		"changed back":        {bad, writing(bad, 2, "good"), "good"},
		"edited since joined": {bad, writing(joined, 3, "fine"), "fine"},
		"joined":              {bad, joined, "bad\nodd"},
	} {
		for _, pair := range [][2]*Tree{{c.one, c.other}, {c.other, c.one}} {
			merged := copyOf(pair[0])
			merged.Merge(pair[1])
			if got := record.ReadComment(merged.Root.Children[0].Comment); got.Words != c.want || len(got.Commands) != 1 {
				t.Errorf("%s: got %+v, want %q", name, got, c.want)
			}
		}
	}
	bad.Comment(bad.Root.Children[0], "from {another}\ntab", []string{"good"}, 2)
	if got := record.ReadComment(treeOf(t, pgnOf(bad)).Root.Children[0].Comment).Words; got != "bad\nfrom {another}\ntab" {
		t.Errorf("got %q", got)
	}
}

func TestPuttingBackUndoesOnlyTheDeletion(t *testing.T) {
	for _, game := range []string{"1. a3 a6 (h6 b3) (g6)", `[White "Ann"] 1. a3 a6 (h6 b3) (g6)`} {
		before := treeOf(t, game)
		removed, tree := before.Root.Children[0].Children[1], copyOf(before)
		at, _ := tree.Reach(removed.Path())
		at, _ = tree.Remove(at)
		tree.Comment(at, "since", nil, 1)
		if _, err := tree.PutBack(removed); err != nil {
			t.Fatal(err)
		}
		expect(t, tree, "1. a2-a3 {since} 1... a7-a6 (1... h7-h6 2. b2-b3) (1... g7-g6) *")
	}
}

func TestAMoveInAGameOfNoMovesIsAVariation(t *testing.T) {
	tree := treeOf(t, `[White "Ann"] 0-1`)
	play(t, tree, tree.Root, "a2a3 a7a6")
	back := treeOf(t, pgnOf(tree))
	if game := back.Game(); len(game.Played()) != 0 || len(game.Steps) != 2 || !game.Over() {
		t.Errorf("got %+v", game)
	}
	if _, err := back.Remove(back.Root.Children[0]); err != nil || pgnOf(back) != pgnOf(treeOf(t, `[White "Ann"] 0-1`)) {
		t.Errorf("%v: %s", err, pgnOf(back))
	}
}

func wordsOf(tree *Tree) string { return record.ReadComment(tree.Root.Children[0].Comment).Words }

func TestTypingChangesOnlyTheWritersOwnLines(t *testing.T) {
	for _, c := range []struct {
		stored, words string
		seen          []string
		want          string
	}{
		{"goo", "bad", []string{"", "g", "go", "goo", "good"}, "bad"},
		{"theirs\nmine", "mine too", []string{"mine"}, "theirs\nmine too"},
		{"mine\ntheirs", "mine\nand more", []string{"mine"}, "mine\nand more\ntheirs"},
		{"one\nmine\ntwo", "", []string{"mine"}, "one\ntwo"},
		{"a\nb", "a", []string{"a\nb"}, "a"},
		{"not bad", "bad", []string{""}, "not bad\nbad"},
		{"theirs", "", []string{"mine"}, "theirs"},
	} {
		tree := writing(treeOf(t, "1. a3"), 1, c.stored)
		tree.Comment(tree.Root.Children[0], c.words, c.seen, 2)
		if got := wordsOf(tree); got != c.want {
			t.Errorf("%q over %q gave %q, want %q", c.words, c.stored, got, c.want)
		}
	}
}

// The page stores a comment many times as it is typed, and a closed tab may leave an edit to be made twice.
func TestACommentStoredAsItIsTypedEndsAsItsLastWording(t *testing.T) {
	keys := rapid.SampledFrom([]string{"a", "b", " ", "\n", "{", "}", "[%", "]", "\x07", "\u202e", "é", "1-0", "Blue resigns"})
	property.Check(t, func(t *rapid.T) {
		tree, seen := treeOf(t, `[White "Ann"] 1. a3 {[%clk 0:01:02]}`), ""
		for range rapid.IntRange(1, 5).Draw(t, "wordings") {
			words := strings.Join(rapid.SliceOfN(keys, 0, 6).Draw(t, "keys"), "")
			for range rapid.IntRange(1, 2).Draw(t, "times") {
				tree.Comment(tree.Root.Children[0], words, []string{seen}, 1)
				tree = treeOf(t, pgnOf(tree))
			}
			fresh := writing(treeOf(t, "1. a3"), 1, words)
			if got := wordsOf(tree); got != wordsOf(fresh) || !strings.Contains(pgnOf(tree), "[%clk 0:01:02]") {
				t.Fatalf("%q after %q gave %q in %s", words, seen, got, pgnOf(tree))
			}
			seen = words
		}
	})
}

func TestALaterTimeKeepsAMovesMarksAndWords(t *testing.T) {
	tree := treeOf(t, `1. a3 {[%clk 0:00:50]}`)
	for range 2 {
		tree.Merge(treeOf(t, `1. a3 {[%clk 0:01:02] [%cal Ga2a3] good}`))
	}
	if got := pgnOf(tree); !strings.Contains(got, "{[%clk 0:00:50] [%cal Ga2a3] good}") {
		t.Error(got)
	}
}
