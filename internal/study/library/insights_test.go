package library

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/debrief"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/insight"
	"github.com/breakthrough/breakthrough/internal/words"
)

// The figures that rest on reviews are counted again from the whole reviews of the games that they list.
func TestEachFigureListsGamesThatShowIt(t *testing.T) {
	var entries []Entry
	reviews := map[string]review.Review{}
	judge := coach.New(engine.New(engine.Options{HashMB: 1}))
	for _, entry := range entriesOf(t, seededExport(), 1) {
		game, _ := entry.Game.Open()
		if plies := len(game.Played()); len(entries) == 11 || !game.Over() || plies < 18 || plies > 40 {
			continue
		}
		if len(entries)%2 == 0 && game.Ending.By == record.Unstated {
			game.Ending.By = record.Resignation
		}
		made, err := review.Game(judge, game.Notation(), nil)
		if err != nil {
			t.Fatal(err)
		}
		entry.Game.Review, _ = json.Marshal(made)
		entry, _ = entry.Game.Entry(game)
		entries, reviews[entry.Game.ID] = append(entries, entry), made
	}
	index := indexOf(t, entries).Of(viewerNamed("Ann"))
	sideOf := func(game Summary) review.Side {
		side, _ := index.viewer.Side(game.Seats)
		return review.SideOf(side)
	}
	want, costs := map[string]int{}, map[string]int{}
	var levels []int
	for _, game := range index.Find(Query{}).First(99) {
		side, r := sideOf(game), reviews[game.ID]
		levels = append(levels, int(debrief.LevelShown(r, side.Rules())))
		won := record.Side(side.Rules()) == game.Ending.Winner
		for _, m := range r.Moves {
			if m.Side == side && m.Mistake != nil {
				habit, known := insight.HabitOf(m.Mistake.Cause.Code)
				if !known && m.Mistake.Cause.Code != coach.NoCause {
					t.Errorf("no habit has the cause %s", m.Mistake.Cause.Code)
				}
				if !known {
					habit.Causes = []coach.Code{"other"}
				}
				want["causes:"+habit.ID()]++
				costs[habit.ID()] += m.Loss
			}
		}
		shown := r.ForPeople().Moves
		if slices.ContainsFunc(shown, func(m review.Move) bool { return side.Chances(m.Chances) >= 80 }) {
			want[map[bool]string{true: "swings:kept", false: "swings:thrown"}[won]]++
		}
		if slices.ContainsFunc(shown, func(m review.Move) bool { return side.Chances(m.Chances) <= 20 }) {
			want[map[bool]string{true: "swings:saved", false: "swings:lost"}[won]]++
		}
		if !won && game.Ending.By == record.Resignation {
			want[map[bool]string{true: "resigning:early", false: "resigning:due"}[side.Chances(r.Before(len(r.Moves)+1)) >= 30]]++
		}
	}

	slices.Sort(levels)
	if shown := index.LevelShown(); int(shown) != levels[len(levels)/2] {
		t.Errorf("games that show the levels %v add up to %d", levels, shown)
	}

	report := index.Insights()
	for _, section := range report.Sections {
		for _, row := range section.Rows {
			listed := index.Find(Query{Figure: row.Figure}).First(99)
			switch section.Topic {
			case insight.Causes, insight.Swings, insight.Resigning:
				if row.Value != want[row.Figure] {
					t.Errorf("%s is %d, want %d", row.Figure, row.Value, want[row.Figure])
				}
				delete(want, row.Figure)
			case insight.Trend:
				sum := 0
				for _, game := range listed {
					sum += *review.Summarize(reviews[game.ID].Moves, sideOf(game).Rules()).Accuracy
				}
				if row.Value != int(float64(sum)/float64(len(listed))+0.5) {
					t.Errorf("%s is %d, from %d games that add up to %d", row.Figure, row.Value, len(listed), sum)
				}
			}
		}
	}
	if len(want) > 0 || report.Reviewed != 11 || len(report.Findings) == 0 {
		t.Fatalf("%d reviews gave %d findings, and left out %v", report.Reviewed, len(report.Findings), want)
	}
	for i, finding := range report.Findings {
		if finding.Stage == "" || i > 0 && costs[finding.Habit] > costs[report.Findings[i-1].Habit] {
			t.Errorf("%+v has no stage, or costs more than the one before", finding)
		}
		for _, game := range index.Find(Query{Figure: finding.Figure}).First(99) {
			m := reviews[game.ID].Moves[game.At-1]
			if habit, _ := insight.HabitOf(m.Mistake.Cause.Code); m.Side != sideOf(game) || habit.ID() != finding.Habit {
				t.Errorf("%s opens on %+v", finding.Habit, m)
			}
		}
		gallery, _ := index.Gallery(finding.Habit, 99)
		checkGallery(t, gallery, reviews, sideOf)
		if len(gallery.Boards) != gallery.Mistakes || !reflect.DeepEqual(index.Overview().Examples[i], gallery.Boards[0]) {
			t.Errorf("%s has %d boards for %d mistakes, or leads with another", finding.Habit, len(gallery.Boards), gallery.Mistakes)
		}
	}

	habits := 0
	for _, person := range index.People() {
		opponent, _ := index.Opponent(person.Key)
		theirs := maps.Clone(reviews)
		ids := index.Find(Query{With: person.Key}).IDs()
		maps.DeleteFunc(theirs, func(id string, _ review.Review) bool { return !slices.Contains(ids, id) })
		for _, gallery := range opponent.Habits {
			habits++
			checkGallery(t, gallery, theirs, func(game Summary) review.Side { return review.SideOf(sideOf(game).Rules().Other()) })
			checkMistakeCount(t, gallery, index.Find(Query{With: person.Key}).First(99), reviews, sideOf)
		}
	}
	if habits == 0 {
		t.Error("no opponent has a habit")
	}
}

// checkGallery compares each board with the whole review of its game.
func checkGallery(t *testing.T, gallery Gallery, reviews map[string]review.Review, sideOf func(Summary) review.Side) {
	lastLoss := 100
	for _, board := range gallery.Boards {
		moves := reviews[board.Game.ID].Moves
		m := moves[board.Ply-1]
		habit, _ := insight.HabitOf(m.Mistake.Cause.Code)
		sameMoves := board.Played.Text == m.Text && board.Better.Text == m.Mistake.Better && board.Number == m.Number
		if !sameMoves || m.Side != sideOf(board.Game) || habit.ID() != gallery.Habit || m.Loss > lastLoss {
			t.Errorf("%s shows %+v for %+v", gallery.Habit, board, m)
		}
		lastLoss = m.Loss
		var before []string
		for _, earlier := range moves[:board.Ply-1] {
			before = append(before, earlier.Move)
		}
		if got, want := plainPieces(board.Game.Pieces), plainPosition(before); got != want {
			t.Errorf("the board before %s is %s, want %s", m.Text, got, want)
		}
	}
}

// checkMistakeCount counts an opponent's habit again. ownSide gives the side of the player whom they met.
func checkMistakeCount(t *testing.T, gallery Gallery, games []Summary, reviews map[string]review.Review, ownSide func(Summary) review.Side) {
	mistakes, inGames := 0, map[string]bool{}
	for _, game := range games {
		for _, m := range reviews[game.ID].Moves {
			if m.Side == ownSide(game) || m.Mistake == nil {
				continue
			}
			if habit, known := insight.HabitOf(m.Mistake.Cause.Code); known && habit.ID() == gallery.Habit {
				mistakes++
				inGames[game.ID] = true
			}
		}
	}
	if said := gallery.Says.Values; gallery.Mistakes != mistakes || said["games"] != len(inGames) {
		t.Errorf("%s says %v, want %d mistakes in %d games", gallery.Habit, said, mistakes, len(inGames))
	}
}

func datedGames(dates ...string) string {
	var text strings.Builder
	for i, date := range dates {
		fmt.Fprintf(&text, "[Event \"%d\"][Date %q][White \"Ann\"][Black \"Bob\"] a3 %s\n", i, date, []string{"1-0", "0-1"}[i%2])
	}
	return text.String()
}

func TestFewGamesClaimNothing(t *testing.T) {
	report := indexOf(t, entriesOf(t, datedGames("2020.01.01", "?", "?", "?"), 1)).Of(viewerNamed("ann")).Insights()
	for _, section := range report.Sections {
		if said := words.Sentences(section.Says); section.Rows != nil || !strings.HasPrefix(said, "This needs at least 5") {
			t.Errorf("%s has %v, and says %q", section.Topic, section.Rows, said)
		}
	}
	if report.Blue != (insight.Score{Games: 4, Wins: 2}) || len(report.Findings) > 0 {
		t.Errorf("got %+v", report)
	}
}

func TestDatesGiveMonthsAndTheOrderOfReviews(t *testing.T) {
	const inJune2024 = 1_718_000_000_000
	text := datedGames("2023.11.30", "2025.01.??", "2025-01-09", "2024.??.??", "2023.11.02", "2025.02.01", "12/31/2025")
	index := indexOf(t, entriesOf(t, text, inJune2024)).Of(viewerNamed("Ann"))
	months, got := index.Insights().Sections[2], ""
	for _, row := range months.Rows {
		got += fmt.Sprintf("%s %d%% of %d. ", words.English(row.Label), row.Value, row.Games)
	}
	want := "November 2023 100% of 2. January 2025 50% of 2. February 2025 0% of 1. In February 2025, you won 0 of 1 game. 2 games with no date are left out."
	if got += words.Sentences(months.Says); got != want {
		t.Errorf("got %s", got)
	}
	events, order := map[string]string{}, ""
	for _, game := range index.Find(Query{}).First(9) {
		events[game.ID] = game.Event
	}
	for _, game := range index.Backlog(6).Waiting {
		order += events[game.ID]
	}
	if order != "521360" {
		t.Errorf("the games are reviewed in the order %s", order)
	}
}

func TestNoNameIsOfferedWhereTwoAreAsLikely(t *testing.T) {
	index, ids := imported(t, datedGames("?", "?"))
	if owner := index.LikelyOwner(ids); owner != nil {
		t.Errorf("%+v is offered", owner)
	}
}

func TestAGameOfAFewMovesHasNoAccuracy(t *testing.T) {
	judge := coach.New(engine.New(engine.Options{HashMB: 1}))
	var entries []Entry
	for _, entry := range entriesOf(t, strings.ReplaceAll(undatedGames(1, 6), "a3", "b2c3 g7f6 g2f3 b7c6"), 1) {
		game, _ := entry.Game.Open()
		made, err := review.Game(judge, game.Notation(), nil)
		if err != nil {
			t.Fatal(err)
		}
		entry.Game.Review, _ = json.Marshal(made)
		entry, _ = entry.Game.Entry(game)
		entries = append(entries, entry)
	}
	report := indexOf(t, entries).Of(viewerNamed("Ann")).Insights()
	for _, section := range report.Sections {
		if (section.Topic == insight.Trend || section.Topic == insight.Stages) && section.Rows != nil {
			t.Errorf("%s says %q", section.Topic, words.Sentences(section.Says))
		}
	}
	if report.Reviewed != 6 {
		t.Errorf("%d games count as reviewed", report.Reviewed)
	}
}
