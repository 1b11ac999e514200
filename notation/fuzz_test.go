package notation_test

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func seeds() []string {
	var texts []string
	for _, some := range []iter.Seq[string]{
		maps.Values(spellings), maps.Keys(annotated), maps.Values(typedForms), maps.Keys(typedWithWords), maps.Keys(doubts),
		maps.Keys(positions), maps.Keys(refusals), maps.Keys(badPositions), maps.Keys(badRecords), maps.Keys(otherFiles),
	} {
		texts = slices.AppendSeq(texts, some)
	}
	slices.Sort(texts)
	return texts
}

func checkLegal(t *testing.T, pos rules.Position, line notation.Line) {
	t.Helper()
	for _, step := range line.Steps {
		for _, variation := range step.Variations {
			checkLegal(t, pos, variation)
		}
		var err error
		pos, err = pos.Play(step.Move)
		if err != nil {
			t.Fatalf("%v was read, but %v", step.Move, err)
		}
	}
}

// checkFile holds that what is read is legal and reads back, and that what is
// refused gets a message that is safe to print.
func checkFile(t *testing.T, text string) {
	t.Helper()
	games, faults := readAll(text)
	for _, game := range games {
		checkLegal(t, game.Start, game.Line)
		checkRoundTrip(t, game)
		for _, notice := range game.Notices {
			faults = append(faults, notice.String())
		}
	}
	for _, fault := range faults {
		if strings.ContainsFunc(fault, unicode.IsControl) {
			t.Fatalf("control characters in %q", fault)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range seeds() {
		f.Add(text)
	}
	f.Fuzz(checkFile)
}

// FuzzSGF keeps the fuzzer inside the SGF parser, which FuzzRead soon strays from.
func FuzzSGF(f *testing.F) {
	for _, text := range seeds() {
		if rest, ok := strings.CutPrefix(text, "(;"); ok {
			f.Add(rest)
		}
	}
	f.Fuzz(func(t *testing.T, text string) { checkFile(t, "(;FF[4]"+text) })
}

// FuzzFENAndMove covers the two parsers of a single value.
func FuzzFENAndMove(f *testing.F) {
	f.Add(startFEN, "a2-b3")
	f.Add(raceFEN+" b", "G3G2")
	f.Fuzz(func(t *testing.T, fen, move string) {
		if pos, err := notation.ParseFEN(fen); err == nil {
			if back, err := notation.ParseFEN(notation.FEN(pos)); err != nil || back != pos {
				t.Fatalf("%q did not read back: %v", fen, err)
			}
		}
		if m, err := notation.ParseMove(move); err == nil && m.String() != strings.ToLower(move[:2]+move[len(move)-2:]) {
			t.Fatalf("%q was read as %v", move, m)
		}
	})
}
