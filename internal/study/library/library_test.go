package library

import (
	"fmt"
	"os"
	"slices"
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

func entriesOf(t rapid.TB, text string, added int64) []Entry {
	t.Helper()
	file, err := Open(text)
	if err != nil {
		t.Fatal(err)
	}
	var entries []Entry
	for batch := range Batches(file, Index{}.Matcher(), added) {
		if len(batch.Problems) > 0 {
			t.Fatal(batch.Problems)
		}
		entries = append(entries, batch.Entries...)
	}
	return entries
}

func indexOf(t rapid.TB, entries []Entry) Index {
	t.Helper()
	var gists []string
	for _, entry := range entries {
		gists = append(gists, entry.Gist)
	}
	index, damaged := NewIndex(strings.Join(gists, "\n"))
	if damaged != nil {
		t.Fatalf("gists %v are damaged", damaged)
	}
	return index
}

func TestSameTagsAndMovesAreOneGame(t *testing.T) {
	const game = `[White "Ann"][Black "Bob"] 1. a2-b3 h7-g6 1-0`
	id := entriesOf(t, game, 1)[0].Game.ID
	for text, same := range map[string]bool{
		`[Black "Bob"][white "Ann"][Result "1:0"] Pab3 {good} (a3) h7g6`: true,
		`(;PW[Ann]PB[Bob]RE[1-0];W[agbf];B[hbgc])`:                       true,
		strings.Replace(game, "Ann", "Anne", 1):                          false,
		strings.Replace(game, "g6", "h6", 1):                             false,
		strings.Replace(game, "1-0", "0-1", 1):                           false,
		`[FEN "8/7p/8/8/8/8/P7/8 w"]` + game:                             false,
	} {
		if got := entriesOf(t, text, 2)[0].Game.ID == id; got != same {
			t.Errorf("%s: same is %v", text, got)
		}
	}
}

func TestTheFiveRealExportsMake1637Games(t *testing.T) {
	ids := map[string]bool{}
	for _, letter := range "abcde" {
		data, err := os.ReadFile(fmt.Sprintf("../../../../shared/records/littlegolem/export-%c.txt", letter))
		if err != nil {
			t.Skip("the real game files are not beside this checkout, in ../shared/records")
		}
		for _, entry := range entriesOf(t, string(data), 1) {
			ids[entry.Game.ID] = true
		}
	}
	if len(ids) != 1637 {
		t.Errorf("got %d games", len(ids))
	}
}

func TestBatchesCoverEveryGameInOrder(t *testing.T) {
	file, err := Open(strings.Repeat("1. a3\n", 150) + "1. a4\n1. a7-a6\n")
	if err != nil {
		t.Fatal(err)
	}
	batches := slices.Collect(Batches(file, Index{}.Matcher(), 7))
	last := batches[len(batches)-1]
	if len(batches[0].Entries)+len(last.Entries) != 151 || last.Total != 152 || last.Flipped != 1 ||
		len(last.Problems) != 1 || !strings.HasPrefix(words.English(last.Problems[0]), "game 151, line 151") {
		t.Errorf("got %d batches, ending with problems %q", len(batches), last.Problems)
	}
}

func TestFind(t *testing.T) {
	older := entriesOf(t, `[Event "1"][White "Søren Ødegård"][Black "Bob"] a3 1-0
		[Event "2"][White "Bob"][Black "Łukasz Žák"] a3 1-0`, 1)
	newer := entriesOf(t, `[Event "3"][White "Bobby"][Black "?"] a3 0-1 [Event "4"] a3`, 2)
	index := indexOf(t, []Entry{older[1], newer[1], older[0], newer[0]}).Of(viewerNamed("BOB"))
	for query, want := range map[[2]string]string{
		{}:                          "3412",
		{"BOB", ""}:                 "312",
		{" soren  ode", ""}:         "1",
		{"lukasz z\u030cak", ""}:    "2",
		{"nobody", ""}:              "",
		{"", "blue"}:                "12",
		{"", "red"}:                 "3",
		{"", "unfinished"}:          "4",
		{"bob", "won"}:              "2",
		{"bob", "lost"}:             "31",
		{"", "won"}:                 "2",
		{"", "lost"}:                "1",
		{"soren", "own-lost"}:       "1",
		{"soren", "own-won"}:        "",
		{"bob soren", ""}:           "1",
		{"soren ode vs bob", "won"}: "1",
		{"bob, soren", "won"}:       "",
		{"lukasz v bob", "lost"}:    "2",
		{"soren lukasz", ""}:        "",
		{"bob v", ""}:               "312",
	} {
		got := ""
		found := index.Find(Query{Player: query[0], Result: query[1]})
		for _, game := range found.First(9) {
			got += game.Event
		}
		if got != want || found.Len() != len(want) {
			t.Errorf("%+v found %q, want %q", query, got, want)
		}
	}
	if got, want := fold("àçñÿĀčđęğħıĵķłńōřśţůŵŷž"), "acnyacdeghijklnorstuwyz"; got != want {
		t.Errorf("folded to %s", got)
	}
}

func TestDamagedGistsAreNamedAndSkipped(t *testing.T) {
	gist := entriesOf(t, "a3", 1)[0].Gist
	moreMoves := func(packed string) string { return strings.TrimSuffix(gist, "\t") + packed + "\t" }
	index, damaged := NewIndex(strings.Join([]string{"?", gist, moreMoves("0"), "1" + gist[1:], moreMoves("~~")}, "\n"))
	if !slices.Equal(damaged, []int{0, 2, 3}) || index.Len() != 2 {
		t.Errorf("got %d games, and damaged %v", index.Len(), damaged)
	}
	after, _ := rules.Start().Play(rules.Move{From: 8, To: 16})
	if got := index.Openings(after, Filter{}); got != nil {
		t.Errorf("a move off the board gave %v", got)
	}
}

func TestOpeningsJoinMirrorsAndTranspositions(t *testing.T) {
	index := indexOf(t, entriesOf(t, `1. a2b3 h7g6 2. c3 d6 1-0
		1. h2g3 a7b6 2. f3 e6 0-1
		1. c3 h7g6 2. a2b3 a6 *
		1. a2b3 1-0`, 1))
	for moves, want := range map[string]string{
		"startpos":        "[{a2b3 true 3 2 1} {c2c3 true 1 0 0}]",
		"a2b3 h7g6 c2c3":  "[{d7d6 false 2 1 1} {a7a6 false 1 0 0}]",
		"h2g3 a7b6 f2f3":  "[{e7e6 false 2 1 1} {h7h6 false 1 0 0}]",
		"a2b3 h7g6 c3 d6": "[]",
	} {
		game, _ := notation.ParseGame(moves)
		pos, _ := game.End()
		if got := fmt.Sprint(index.Openings(pos, Filter{})); got != want {
			t.Errorf("after %s: got %s, want %s", moves, got, want)
		}
	}
}

func TestOpeningsAgreeWithAReplayThroughTheRules(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		start, _ := notation.ParseFEN(rapid.SampledFrom([]string{"8/8/3pp3/8/3PP3/8/8/8 w", "8/2p5/4p3/8/3P4/5P2/8/8 b"}).Draw(t, "start"))
		var entries []Entry
		played := map[rules.Position]int{}
		for range 8 {
			var moves []rules.Move
			for pos := start; !pos.Over(); pos, _ = pos.Play(moves[len(moves)-1]) {
				moves = append(moves, rapid.SampledFrom(pos.Moves()).Draw(t, "move"))
				if played[pos]++; pos != pos.Mirror() {
					played[pos.Mirror()]++
				}
			}
			game, _ := notation.NewGame(start, moves)
			entry, _ := Stored{}.Entry(record.Read(game))
			entries = append(entries, entry)
		}
		index := indexOf(t, entries)
		for pos, want := range played {
			for _, opening := range index.Openings(pos, Filter{}) {
				want -= opening.Games
			}
			if want != 0 {
				t.Fatalf("%s is off by %d games", notation.FEN(pos), want)
			}
		}
	})
}

func TestOneNameInSeveralSpellingsIsOnePerson(t *testing.T) {
	var text strings.Builder
	for i, name := range []string{"José", "Jose\u0301", "JOSÉ", "josé", "jose\u0301"} {
		rival := []string{"Zoë", "ZOE\u0308", "Zoe\u0308", "Zoë", "\u200b\u3164"}[i]
		fmt.Fprintf(&text, "[Event \"%d\"][White \"%s\"][Black \"%s\"] a3 1-0\n", i, name, rival)
	}
	index, ids := imported(t, text.String())
	if owner := index.LikelyOwner(ids); owner == nil || owner.Name != "José" || owner.Games != 5 {
		t.Errorf("%+v is offered", owner)
	}
	for _, alias := range []string{"José", "JOSE\u0301"} {
		own := index.Of(viewerNamed(alias))
		got := ""
		for _, row := range own.Insights().Sections[1].Rows {
			got += fmt.Sprintf("%s: %d. ", words.English(row.Label), row.Games)
		}
		if want := "Zoë: 4. " + words.English(message.New("insights.nameless", nil)) + ": 1. "; got != want {
			t.Errorf("%s met %s", alias, got)
		}
		if openings := own.Openings(rules.Start(), Filter{Player: Me, Opponent: "name:Zoë"}); len(openings) != 1 || openings[0].Games != 4 {
			t.Errorf("%s has the openings %+v", alias, openings)
		}
	}
	twice := shelf{}.add(t, entriesOf(t, `[White "José"] a3 1-0`, 1)...).add(t, entriesOf(t, "[White \"jose\u0301\"] a3 1-0", 2)...)
	if len(twice) != 1 {
		t.Errorf("one game in two spellings is stored as %d", len(twice))
	}
}

func TestAGameOutsideAnyTournamentHasNoEvent(t *testing.T) {
	index, _ := imported(t, `[Event "Tournament null"][Site "www.littlegolem.net"] a3 1-0`)
	if event := index.Find(Query{}).First(1)[0].Event; event != "" {
		t.Errorf("the row shows %q", event)
	}
}
