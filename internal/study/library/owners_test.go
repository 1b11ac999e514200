package library

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/play/round"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func TestEachPlayerSeesTheirOwnGames(t *testing.T) {
	played := func(id string, blue, red record.Seat) Entry {
		facts := record.Facts{ID: id, Kind: record.Played, Seats: [2]record.Seat{blue, red}, Terms: record.Terms{Start: rules.Start()}}
		entry, err := RoundEntry(record.Game{Facts: facts}, time.UTC, 1)
		if err != nil {
			t.Fatal(err)
		}
		return entry
	}
	local := func(id string) record.Seat { return record.Seat{Who: record.Local, Player: id} }
	matched := record.Seat{Who: record.Computer, Level: 3, Matched: 990}
	read, err := notation.ParseGame("[White \"Ben\"]\n\n1. a2a3 *")
	if err != nil {
		t.Fatal(err)
	}
	imported, err := Stored{}.Entry(record.Read(read))
	if err != nil {
		t.Fatal(err)
	}
	value, _ := json.Marshal(imported.Claim("ann").Game)
	if same, err := Merge(map[string]json.RawMessage{imported.Game.ID: value}, []Entry{imported.Claim("ann")}); err != nil || len(same) > 0 {
		t.Errorf("a player's own backup changed %+v, %v", same, err)
	}
	shared, err := Merge(map[string]json.RawMessage{imported.Game.ID: value}, []Entry{imported.Claim("cy")})
	if err != nil || len(shared) != 1 {
		t.Fatalf("a second player's import changed %+v, %v", shared, err)
	}
	lines := ""
	for _, entry := range []Entry{
		played("before", local("ann-on-her-phone"), matched), played("restored", matched, local("")).Claim("ben"),
		played("duel", local("ben"), local("ann")), played("visit", local(record.Guest), local("cy")), shared[0],
	} {
		lines += entry.Gist + "\n"
	}
	index, _ := NewIndex(lines)
	for _, c := range []struct{ player, search, want string }{
		{"ann", "", "before duel imported "}, {"ben", "", "restored duel "}, {"cy", "", "visit imported "}, {"ann", "ben", "duel imported "},
	} {
		viewer := Viewer{Someone: record.Someone{IDs: []string{c.player, c.player + "-on-her-phone"}}, Players: []round.Player{{ID: "ben", Name: "Ben"}}}
		games := index.Of(viewer).Find(Query{Player: c.search}).First(10)
		got := ""
		for _, game := range games {
			if game.Kind == record.Imported {
				game.ID = "imported"
			}
			got += game.ID + " "
		}
		if got != c.want {
			t.Errorf("%s searching for %q finds %q, want %q", c.player, c.search, got, c.want)
		}
	}
	written, err := notation.ParseGame(played("travels", local(""), matched).Game.PGN)
	if seat := record.Read(written).Seats[rules.Red]; err != nil || seat.Matched != matched.Matched || seat.Level != matched.Level {
		t.Errorf("through PGN, Match me became %+v, %v", seat, err)
	}
}
