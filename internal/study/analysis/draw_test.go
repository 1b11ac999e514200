package analysis

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/rules"
)

func shapes(commands string) []record.Shape { return record.ReadComment(commands).Shapes() }

func drawing(tree *Tree, now int64, erase, add string) *Tree {
	tree = copyOf(tree)
	tree.Draw(tree.Root.Children[0], shapes(erase), shapes(add), now)
	return tree
}

func TestDrawingKeepsTheRestOfAComment(t *testing.T) {
	tree := treeOf(t, `1. a3 {[%cal Ga2a3, Xb1b2,Rb2b9,Yc2c3] [%clk 0:01:02] good}`)
	tree = drawing(tree, 1, "[%cal Ga2a3]", "[%cal Bc2c3,Rh2h3] [%csl Gd4]")
	if got, want := tree.Root.Children[0].Comment, "[%clk 0:01:02] [%csl Gd4] [%cal Bc2c3,Rh2h3] good"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestCopiesKeepTheLaterDrawingAndJoinThoseMadeApart(t *testing.T) {
	first := treeOf(t, `[White "Ann"] 1. a3 {[%cal Ga2a3] words}`)
	erased, added := drawing(first, 1, "[%cal Ga2a3]", ""), drawing(first, 1, "", "[%csl Rd4]")
	for want, copies := range map[string][2]*Tree{
		"":                            {first, erased},
		"[%cal Ga2a3]":                {erased, drawing(erased, 2, "", "[%cal Ga2a3]")},
		"[%csl Rd4] [%cal Ga2a3]":     {first, added},
		"[%csl Rd4,Ye5] [%cal Ga2a3]": {added, drawing(first, 2, "", "[%csl Ye5]")},
	} {
		for _, pair := range [][2]*Tree{copies, {copies[1], copies[0]}} {
			merged := copyOf(pair[0])
			merged.Merge(pair[1])
			merged.Merge(pair[1])
			if got := record.ReadComment(merged.Root.Children[0].Comment); got.Drawing() != want || got.Words != "words" {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestWhatIsDrawnReadsBackFromPGN(t *testing.T) {
	square := rapid.Custom(func(t *rapid.T) rules.Square { return rules.Square(rapid.IntRange(0, 63).Draw(t, "square")) })
	shape := rapid.Custom(func(t *rapid.T) record.Shape {
		ink := rapid.SampledFrom([]record.Ink{record.Green, record.Red, record.Yellow, record.Blue}).Draw(t, "ink")
		return record.Shape{Ink: ink, From: square.Draw(t, "from"), To: square.Draw(t, "to")}
	})
	property.Check(t, func(t *rapid.T) {
		drawn := rapid.SliceOfDistinct(shape, func(s record.Shape) [2]rules.Square { return [2]rules.Square{s.From, s.To} }).Draw(t, "shapes")
		tree := treeOf(t, "1. a3")
		tree.Draw(tree.Root.Children[0], nil, drawn, 1)
		read := shapes(treeOf(t, pgnOf(tree)).Root.Children[0].Comment)
		if len(read) != len(drawn) || slices.ContainsFunc(drawn, func(s record.Shape) bool { return !slices.Contains(read, s) }) {
			t.Fatalf("%v came back as %v", drawn, read)
		}
	})
}
