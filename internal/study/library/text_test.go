package library

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/play/record"
)

func TestSearchFindsEventsStudiesAndComments(t *testing.T) {
	entries := entriesOf(t, `
		[Event "Championship 2017"][White "Ann"][Black "Player 17"] {Début} 1. a3 {[%clk 0:01:00] a quiet start} 1-0
		[Event "Club night"][White "Player 2"][Black "Ann"] 1. b3 (1. c3 a6 (1... b6 {the Wall[%br]holds})) 1-0
		[Event "Against the computer"][Time "12:00:00"][White "You"][Black "Computer, level 2"] 1. d3 {捨て駒の練習} 0-1
		[StudyName "Wall ideas"] 1. e3 {`+strings.Repeat("long ", 20_000)+`needle} *`, 1)
	index := indexOf(t, entries).Of(viewerNamed("Ann"))
	computers := []string{"Echo", "Pip", "Clover"}
	for _, test := range []struct {
		query Query
		want  string
	}{
		{Query{Player: "champion"}, "0"},
		{Query{Player: "ann NIGHT"}, "1"},
		{Query{Player: "debut quiet"}, "0"},
		{Query{Player: "wall"}, "13"},
		{Query{Player: "wall holds"}, "1"},
		{Query{Player: "wall", Kind: record.Study}, "3"},
		{Query{Player: "wall", Result: "lost"}, "1"},
		{Query{Player: "needle"}, "3"},
		{Query{Player: "捨て駒"}, "2"},
		{Query{Player: "clk"}, ""},
		{Query{Player: "club quiet"}, ""},
		{Query{Player: "player 2"}, "1"},
		{Query{Player: "2017"}, "0"},
		{Query{Player: "clover", Computers: computers}, "2"},
		{Query{Player: "pip", Computers: computers}, ""},
		{Query{Side: "blue"}, "02"},
		{Query{Side: "red", Result: "own-lost"}, "1"},
		{Query{Side: "red", Result: "own-won"}, ""},
		{Query{With: "level:2"}, "2"},
	} {
		got := ""
		for _, id := range index.Find(test.query).IDs() {
			for number, entry := range entries {
				if entry.Game.ID == id {
					got += string(rune('0' + number))
				}
			}
		}
		if got != test.want {
			t.Errorf("%+v found %q, want %q", test.query, got, test.want)
		}
	}
	if found := Opponents(index.People(), Query{Player: "CLO", Computers: computers}, 9); len(found) != 1 || found[0].Key != "level:2" {
		t.Errorf("found %+v", found)
	}
	if backlog := index.Find(Query{Result: "own-lost"}).Backlog(9); backlog.Left != 2 || backlog.Plies != 2 {
		t.Errorf("the losses have the backlog %+v", backlog)
	}
}

func TestTheCommentsOfAGameOfVersion1AreFound(t *testing.T) {
	stored := map[string]json.RawMessage{"old": json.RawMessage(`{"pgn": "1. a2-a3 {an old note} *", "added": 1}`)}
	index := indexOf(t, Check(stored, "device", nil).Entries)
	if found := index.Find(Query{Player: "old note"}); found.Len() != 1 {
		t.Errorf("found %d games", found.Len())
	}
}
