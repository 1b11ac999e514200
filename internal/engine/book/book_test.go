package book

import (
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/rules"
)

func grown(t *testing.T, text string, positions, threads int) string {
	b, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	keep := func(entries []Entry) error {
		for _, entry := range entries {
			text += entry.String() + "\n"
		}
		return nil
	}
	if err := b.Grow(t.Context(), Options{Positions: positions, Nodes: 300, Threads: threads, Keep: keep}); err != nil {
		t.Fatal(err)
	}
	return text
}

func TestABookIsTheSameWhenResumedAndOnAnyThreads(t *testing.T) {
	whole := grown(t, "", 1+2*batchSize, 1)
	if resumed := grown(t, grown(t, "", 1+batchSize, 3), 1+2*batchSize, 2); resumed != whole || strings.Count(whole, "\n") != 1+2*batchSize {
		t.Errorf("got\n%s\nwant\n%s", resumed, whole)
	}
}

func TestADamagedBookNamesItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"a2a3":             "expected moves",
		"| a2a3":           "expected moves",
		"a2a4 | a7a6 1":    "a2a4",
		"a2a3 | a2a3 1":    "a2a3",
		"a2a3 | a7a6 good": `"good" is not a score`,
	} {
		if _, err := Parse("| a2b3 5\r\n" + line); err == nil || !strings.Contains(err.Error(), "line 2") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", line, err)
		}
	}
}

func TestTheShippedBookKnowsEveryFirstMoveOfBothSides(t *testing.T) {
	b, err := Shipped()
	if err != nil || len(b) < 2000 {
		t.Fatal(len(b), err)
	}
	for _, first := range rules.Start().Moves() {
		pos, _ := rules.Start().Play(first)
		if known := b.Known(pos); len(known) != len(pos.Moves()) {
			t.Errorf("after %v the book knows %v", first, known)
		}
	}
	for pos := range b {
		if _, twice := b[pos.Mirror()]; twice && pos != pos.Mirror() {
			t.Fatal("a position is there beside its mirror image")
		}
	}
}

func TestPicksVaryAndStayNearTheBest(t *testing.T) {
	b, _ := Shipped()
	firsts, ends := map[rules.Move]bool{}, map[rules.Position]bool{}
	for seed := range uint64(200) {
		pos := rules.Start()
		for ply := range uint64(4) {
			m, found := b.Pick(pos, 4*seed+ply)
			for _, choice := range b.Best(pos) {
				if choice.Move == m && b.Best(pos)[0].Score-choice.Score > whim {
					t.Fatalf("%v is far from the best", choice)
				}
			}
			if ply == 0 {
				firsts[m] = true
			}
			if found {
				pos, _ = pos.Play(m)
			}
		}
		ends[pos] = true
	}
	if len(firsts) < 6 || len(ends) < 100 {
		t.Errorf("200 openings had %d first moves and %d ends", len(firsts), len(ends))
	}
}
