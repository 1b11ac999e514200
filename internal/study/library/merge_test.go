package library

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
	"time"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// shelf stores games as the page does.
type shelf map[string]Entry

func (s shelf) index(t rapid.TB) Index { return indexOf(t, slices.Collect(maps.Values(s))) }

func (s shelf) add(t rapid.TB, entries ...Entry) shelf {
	t.Helper()
	known := s.index(t).Matcher()
	for _, entry := range entries {
		entry = known.Place(entry)
		id := entry.Game.ID
		if stored, found := s[id]; !found {
			s[id] = entry
		} else if changed, err := Merge(map[string]json.RawMessage{id: valueOf(stored.Game)}, []Entry{entry}); err != nil {
			t.Fatal(err)
		} else if len(changed) > 0 {
			s[id] = changed[0]
		}
	}
	return s
}

func (s shelf) movetexts() []string {
	var texts []string
	for _, entry := range s {
		_, text, _ := strings.Cut(entry.Game.PGN, "\n\n")
		texts = append(texts, strings.Join(strings.Fields(text), " "))
	}
	slices.Sort(texts)
	return texts
}

func TestAGameThatGoesOnIsTheSameGame(t *testing.T) {
	const ann = `[White "Ann"][Black "Bo"] `
	for _, c := range []struct {
		files []string
		want  string
	}{
		{[]string{ann + "a3 {mine} *", ann + "a3 a6 1-0"}, "1. a2-a3 {mine} 1... a7-a6 1-0"},
		{[]string{ann + "a3 a6 1-0", ann + "a3 {theirs} *"}, "1. a2-a3 {theirs} 1... a7-a6 1-0"},
		{[]string{ann + "a3 0-1", ann + "a3 a6 1-0"}, "1. a2-a3 0-1|1. a2-a3 a7-a6 1-0"},
		{[]string{ann + "b3 *", ann + "a3 a6 1-0"}, "1. a2-a3 a7-a6 1-0|1. b2-b3 *"},
		{[]string{"1. a3 *", "1. a3 a6 *"}, "1. a2-a3 *|1. a2-a3 a7-a6 *"},
		{[]string{ann + "a3 *", ann + "a3 a6 1-0\n\n" + ann + "a3 b6 1-0"}, "1. a2-a3 a7-a6 1-0|1. a2-a3 b7-b6 1-0"},
	} {
		s := shelf{}.add(t, entriesOf(t, c.files[0], 1)...)
		first := slices.Collect(maps.Keys(s))[0]
		for _, file := range append(c.files[1:], c.files...) {
			s.add(t, entriesOf(t, file, 2)...)
		}
		if got := strings.Join(s.movetexts(), "|"); got != c.want || s[first].Game.Added != 1 {
			t.Errorf("%q: got %s", c.files, got)
		}
	}
}

func roundOf(t *testing.T, id, moves string, changed int64) Entry {
	t.Helper()
	written, err := notation.ParseGame(moves)
	if err != nil {
		t.Fatal(err)
	}
	game := record.Read(written)
	game.ID, game.Kind, game.Started, game.Changed = id, record.Played, 1773549005000, changed
	game.Seats = [2]record.Seat{{Who: record.Computer, Level: 3}, {Who: record.Local}}
	entry, err := RoundEntry(game, time.FixedZone("", -5*3600), 9)
	if err != nil {
		t.Fatal(err)
	}
	return entry
}

func TestAFinishedRoundBeatsAnUnfinishedCopyAndKeepsItsHelp(t *testing.T) {
	finished, playedOn := roundOf(t, "r1", "1. a3 {mine} a6 2. resign", 1), roundOf(t, "r1", "a3 a6 b3 b6", 2)
	playedOn.Game.AddHelp(rules.Red, record.Hint)
	const want = "1. a2-a3 {mine} 1... a7-a6 (1... a7-a6 2. b2-b3 b7-b6) {Blue resigns} 0-1"
	for _, order := range [][]Entry{{finished, playedOn, finished}, {playedOn, finished, playedOn}} {
		s := shelf{}
		for _, entry := range order {
			s.add(t, entry)
		}
		if got := s.movetexts(); !slices.Equal(got, []string{want}) || !s["r1"].Game.Helped() {
			t.Errorf("got %q, with %+v", got, s["r1"].Game.Seats)
		}
	}
}

func TestARoundThatEndedApartOnTwoDevicesIsTwoGames(t *testing.T) {
	finished, resigned := roundOf(t, "r1", "a3 a6 b3 b6 1-0", 1), roundOf(t, "r1", "1. a3 a6 2. resign", 2)
	phone, tablet := shelf{}.add(t, finished), shelf{}.add(t, resigned)
	for range 2 {
		phone.add(t, slices.Collect(maps.Values(tablet))...)
		tablet.add(t, slices.Collect(maps.Values(phone))...)
	}
	if len(phone) != 2 || !slices.Equal(phone.movetexts(), tablet.movetexts()) || phone["r1"].Game.PGN != finished.Game.PGN {
		t.Errorf("got %q and %q", phone.movetexts(), tablet.movetexts())
	}
	if s := (shelf{}).add(t, finished).add(t, roundOf(t, "r2", "a3 a6 b3 b6 1-0", 1)); len(s) != 2 {
		t.Error("the same moves, played again, are not a new game")
	}
}

func TestARoundIsKnownInItsOwnFileAndAsVersion1StoredIt(t *testing.T) {
	entry := roundOf(t, "r1", "a3", 1)
	const tags = "[Event \"Against the computer\"]\n[Date \"2026.03.14\"]\n[Time \"23:30:05\"]\n[White \"Computer, level 3\"]\n[Black \"You\"]\n"
	if !strings.HasPrefix(entry.Game.PGN, tags) {
		t.Errorf("written as %s", entry.Game.PGN)
	}
	// Version 1 forgot the round's ID once the game had been studied.
	old := Check(map[string]json.RawMessage{"old": valueOf(Stored{PGN: tags + "\n1. a3 {mine} *", Added: 5})}, "here", nil)
	s := shelf{}.add(t, old.Entries...).add(t, roundOf(t, "r1", "a3 a6", 1)).add(t, entriesOf(t, entry.Game.PGN, 1)...)
	games := s.index(t).Find(Query{}).First(9)
	if len(games) != 1 || games[0].ID != "old" || games[0].Seats[rules.Blue].Level != 3 || !games[0].Resumable {
		t.Fatalf("got %+v", games)
	}
	if resumed, err := Resume(s["old"].Game); err != nil || resumed.ID != "r1" || len(resumed.Played()) != 2 {
		t.Errorf("got %+v, %v", resumed, err)
	}
	if !slices.Equal(old.Marks, []string{"2026.03.14 23:30:05"}) {
		t.Errorf("got marks %q", old.Marks)
	}
}

func TestACopyReplacesDamage(t *testing.T) {
	entry := entriesOf(t, "1. a3 {theirs}", 1)[0]
	for _, damage := range []string{`"garbage"`, `{"pgn":"1. a2-a9"}`} {
		changed, err := Merge(map[string]json.RawMessage{entry.Game.ID: json.RawMessage(damage)}, []Entry{entry})
		if err != nil || len(changed) != 1 || changed[0].Game.PGN != entry.Game.PGN || changed[0].SameGist {
			t.Errorf("%s: got %+v, %v", damage, changed, err)
		}
	}
}

func TestAStudyCountsInNoStatistic(t *testing.T) {
	index := indexOf(t, entriesOf(t, `[StudyName "Wings"] 1. a3 *`, 1))
	games := index.Find(Query{Player: "wing"}).First(9)
	if unfinished := index.Find(Query{Result: "unfinished"}).Len(); len(games) != 1 || games[0].Name != "Wings" || unfinished != 0 {
		t.Errorf("got %+v", games)
	}
	if got := index.Openings(rules.Start(), Filter{}); got != nil {
		t.Errorf("got %v", got)
	}
}

func TestOneSitesGameInTwoFormatsIsStoredOnce(t *testing.T) {
	const pgn = `[Site "https://playstrategy.org/bbbbbbbb"][P1 "Ann"][P2 "Bo"][TimeControl "60+0"] 1. a2b3 *`
	const sgf = `(;FF[4]GM[41]PW[Ann]PB[Bo]PC[PlayStrategy: https://playstrategy.org/bbbbbbbb]RE[W+R];W[agbf];B[hbgc])`
	apart := shelf{}.add(t, entriesOf(t, pgn, 1)...).add(t, entriesOf(t, sgf, 2)...)
	together := shelf{}.add(t, entriesOf(t, sgf+"\n\n"+pgn, 1)...)
	for _, s := range []shelf{apart, together} {
		if got := s.movetexts(); !slices.Equal(got, []string{"1. a2-b3 h7-g6 {Red resigns} 1-0"}) {
			t.Errorf("got %q", got)
		}
	}
	if other := strings.Replace(sgf, "bbbbbbbb", "cccccccc", 1); len(apart.add(t, entriesOf(t, other, 3)...)) != 2 {
		t.Error("another game of that site was taken for this one")
	}
}

func TestAStudyIsKnownInItsOwnText(t *testing.T) {
	studyOf := func(id, name, moves string) Entry {
		game, _ := entriesOf(t, moves, 1)[0].Game.Open()
		game.Facts = record.Facts{ID: id, Kind: record.Study, Name: name, Terms: game.Terms, Changed: 1}
		entry, _ := Stored{Added: 1}.Entry(game)
		return entry
	}
	studies := []Entry{
		studyOf("one", "", "a3 {good} a6"),
		studyOf("two", "", "a3 {bad} a6"),
		studyOf("three", "Edge", "a3 a6"),
		studyOf("four", "", "{Only a thought}  b3 (c3)"),
	}
	games := shelf{}.add(t, studies[0]).add(t, studies[1:]...)
	before := games.movetexts()
	if len(games) != len(studies) {
		t.Fatalf("%d studies were stored as %d", len(studies), len(games))
	}
	for _, study := range studies {
		if got := games.add(t, entriesOf(t, study.Game.PGN, 2)...).movetexts(); !slices.Equal(got, before) {
			t.Errorf("importing %s made %q of %q", study.Game.ID, got, before)
		}
	}
	games.add(t, entriesOf(t, "b3 {A friend's answer}", 3)...)
	if got := games["four"].Game; len(games) != len(studies) || got.Kind != record.Study || !strings.Contains(got.PGN, "friend") {
		t.Errorf("a copy with a new comment left %d games, and %+v", len(games), got)
	}
}

func TestASharedRoundIsNobodysHereUnlessItWasPlayedHere(t *testing.T) {
	own := roundOf(t, "r1", "a3 a6", 1)
	read, _ := entriesOf(t, own.Game.PGN, 2)[0].Game.Open()
	read.ID = ""
	shared, _ := Stored{Added: 2}.Entry(Shared(read))
	shared, _, _ = ReadStored(shared.Game.ID, valueOf(shared.Game))
	if shared.Game.PGN != own.Game.PGN {
		t.Errorf("the shared round reads\n%s", shared.Game.PGN)
	}
	elsewhere := shelf{}.add(t, shared).index(t).Of(viewerNamed())
	if seats := elsewhere.gists[0].seats(); elsewhere.viewer.Sits(seats[0]) || elsewhere.viewer.Sits(seats[1]) {
		t.Errorf("the viewer sits in %+v", seats)
	}
	if here := (shelf{}).add(t, own).add(t, shared); len(here) != 1 || here["r1"].Game.Kind != record.Played {
		t.Errorf("where it was played, it leaves %+v", here)
	}
}
