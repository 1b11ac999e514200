package worker

import (
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/study/library"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
)

func viewOf(t *testing.T, args readArgs) studyView {
	t.Helper()
	view, err := readStudy(args)
	if err != nil {
		t.Fatal(err)
	}
	return view
}

func TestOneTextIsOneStudy(t *testing.T) {
	idOf := func(text string, anew bool) string { return viewOf(t, readArgs{&text, anew}).Summary.ID }
	first := idOf("1. a3 {good}", false)
	if first != idOf("a2-a3 {good}", false) || first == idOf("1. a3 {bad}", false) || first == idOf("1. a3 {good}", true) {
		t.Error("a study's ID does not follow its text")
	}
}

func TestAnEditNeverPassesTheReadersLimits(t *testing.T) {
	crowded := viewOf(t, readArgs{Text: new("1. a3 " + strings.Repeat("(b3)", notation.MaxGameMoves-1))})
	last := crowded.Nodes[len(crowded.Nodes)-1].Name
	if last != "b2b3'49998" {
		t.Fatalf("the last twin is named %.20s", last)
	}
	short := viewOf(t, readArgs{Text: new("1. a3")})
	room := notation.MaxGameSize - len(short.Entry.Game.PGN) - len("{}\n")
	comment := func(path string, length int) edit {
		return edit{Path: []string{path}, Comment: &commentEdit{Words: strings.Repeat("x", length)}}
	}
	for _, c := range []struct {
		view    studyView
		edit    edit
		refusal string
	}{
		{crowded, comment(last, 1), ""},
		{crowded, edit{Path: []string{"c2c3"}}, "analysis.too-many-moves"},
		{short, comment("a2a3", room), ""},
		{short, comment("a2a3", room+1), "analysis.too-large"},
	} {
		entry, err := changeStored(editArgs{c.view.Entry.Game, c.edit})
		if err == nil {
			_, err = readStudy(readArgs{Text: &entry.Game.PGN})
		}
		if (err == nil) != (c.refusal == "") || err != nil && message.Of(err).ID != c.refusal {
			t.Errorf("at %v: got %v, want %q", c.edit.Path, err, c.refusal)
		}
	}
}

func TestAGameStoredBeyondTheLimitsCanBeCutDown(t *testing.T) {
	stored := library.Stored{PGN: "1. a3 {" + strings.Repeat("x", notation.MaxGameSize) + "} (1. b3)"}
	if _, err := changeStored(editArgs{stored, edit{Path: []string{"b2b3"}, Remove: true}}); err != nil {
		t.Error(err)
	}
}

func TestAnalysingHelpsOnlyThePersonInAnUnfinishedRound(t *testing.T) {
	const tags = `[Event "Against the computer"] [Time "10:00:00"] [White "You"] [Black "Computer, level 2"] 1. a3 `
	for result, want := range map[string]int{"*": 1, "0-1": 0} {
		entry, err := changeStored(editArgs{library.Stored{PGN: tags + result}, edit{Helped: true}})
		if seats := entry.Game.Seats; err != nil || len(seats[0].Help) != want || len(seats[1].Help) != 0 {
			t.Errorf("%s: got %+v, %v", result, seats, err)
		}
	}
}
