package main

import (
	"os"
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach/debrief"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/tools/realgames"
)

func TestAChampionWhoStoodToWinOnMove23IsToldSo(t *testing.T) {
	const folder = "../../../shared/records/littlegolem"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("the real games are not in " + folder)
	}
	games, err := realgames.Games(folder)
	if err != nil {
		t.Fatal(err)
	}
	found := slices.IndexFunc(games, func(game notation.Game) bool {
		return game.Tag("Event") == "Tournament brkthr.ch.18.1.1" && game.Tag("White") == "Player 017" && game.Result == notation.RedWon
	})
	told, err := (&storiesCommand{}).tell(games[found])
	if err != nil {
		t.Fatal(err)
	}
	d := told.debrief
	_, sentToTheCourse := course.StageFor(d.Subject)
	if d.Kind != debrief.ThrownWin || d.Skill != debrief.Expert || sentToTheCourse || !slices.Contains(d.Moments, d.Turn.Ply) || len(told.checks.Faults) > 0 {
		t.Errorf("got %+v, and the faults %v", d, told.checks.Faults)
	}
	t.Log(told)
}
