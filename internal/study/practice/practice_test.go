package practice

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/learn/drill"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func study(pgn string) record.Game {
	game := record.Read(must(notation.ParseGame(pgn)))
	game.ID = "study"
	game.Kind = record.Study
	return game
}

func moves(text string) (all []rules.Move) {
	for word := range strings.FieldsSeq(text) {
		all = append(all, must(notation.ParseMove(word)))
	}
	return all
}

// try returns the outcome, the words and the reply.
func try(p *Practice, played, move string) string {
	verdict, _, err := must(p.Reach(moves(played))).Try(moves(move)[0])
	if err != nil {
		return err.Error()
	}
	parts := []string{string(verdict.Outcome)}
	for _, said := range verdict.Note.Messages {
		parts = append(parts, must(words.Format(said)))
	}
	return fmt.Sprint(strings.Join(parts, " "), " ", verdict.Line)
}

// playThrough always takes the hint. It returns the moves of each line, and all that the player had to find.
func playThrough(game record.Game, side rules.Side) (lines []string, found int) {
	var done []string
	for {
		place, open := New(game, side, done).Resume(nil)
		if !open {
			return lines, found
		}
		for !place.AtEnd() {
			verdict, next, _ := place.Try(place.Answer())
			if !verdict.Outcome.Accepted() {
				panic("the hint was refused")
			}
			place = next
			found++
		}
		if slices.Contains(done, place.Line()) {
			panic("a line came twice")
		}
		done = append(done, place.Line())
		lines = append(lines, fmt.Sprint(place.Moves()))
	}
}

const opening = `{Take the middle.} 1. d2-d3 {Solid.} (1. e2-e3 e7-e6 2. e3-e4) (1. a2-a3? {Too slow.} a7-a6 2. a3-a4)
	1... d7-d6 (1... c7-c6 {Sideline.} 2. c2-c3) (1... h7-h6) 2. d3-d4 e7-e6`

func TestEveryLineIsPlayedOnceFromWhereItBranches(t *testing.T) {
	lines, found := playThrough(study(opening), rules.Blue)
	want := []string{"[d2d3 d7d6 d3d4 e7e6]", "[d2d3 c7c6 c2c3]", "[e2e3 e7e6 e3e4]"}
	if !slices.Equal(lines, want) || found != 5 {
		t.Errorf("Blue found %d moves in %v", found, lines)
	}
	lines, _ = playThrough(study(opening), rules.Red)
	want = []string{"[d2d3 d7d6 d3d4 e7e6]", "[d2d3 c7c6 c2c3]", "[d2d3 h7h6]", "[e2e3 e7e6 e3e4]", "[a2a3 a7a6 a3a4]"}
	if !slices.Equal(lines, want) {
		t.Errorf("Red played %v", lines)
	}
}

func TestTries(t *testing.T) {
	p := New(study(opening), rules.Blue, nil)
	for _, test := range [][3]string{
		{"", "d2d3", "right “Solid.” [d7d6]"},
		{"", "e2e3", "right That’s it. What comes next? [e7e6]"},
		{"", "a2a3", "wrong The study warns against that move. “Too slow.” []"},
		{"", "h2h3", "wrong The study plays something else here. []"},
		{"", "h2h4", rules.TooFar.Error()},
		{"d2d3 d7d6", "d3d4", "solved You’ve reached the end of this one! [e7e6]"},
	} {
		if got := try(p, test[0], test[1]); got != test[2] {
			t.Errorf("%s after %q: %s", test[1], test[0], got)
		}
	}
}

func TestALongCommentIsQuotedInPartAndListedWhole(t *testing.T) {
	long := strings.Repeat("слово ", 100) + "end"
	verdict, end, _ := must(New(study("1. d2-d3 {"+long+"}"), rules.Blue, nil).Reach(nil)).Try(moves("d2d3")[0])
	if got := verdict.Note.Messages[0].Values["text"]; got != strings.Repeat("слово ", 19)+"слово…" || end.Comments()[1].Words != long {
		t.Errorf("got %q", got)
	}
}

func TestAMoveWhoseLinesAreDoneCostsNothing(t *testing.T) {
	game := study("1. d2-d3 (1. e2-e3) 1... d7-d6")
	_, end, _ := must(New(game, rules.Blue, nil).Reach(nil)).Try(moves("d2d3")[0])
	p := New(game, rules.Blue, []string{end.Line()})
	place, _ := p.Resume(nil)
	if got := try(p, "", "d2d3"); !strings.HasPrefix(got, string(coach.Aside)) || place.Prompt().Messages[0].ID != "practise.ask-another" {
		t.Errorf("got %s, after %v", got, place.Prompt())
	}

	grown := New(study("1. d2-d3 (1. e2-e3) (1. f2-f3) 1... d7-d6"), rules.Blue, []string{end.Line()})
	if done, all := grown.Lines(); done != 1 || all != 3 {
		t.Errorf("with a new line, %d of %d are done", done, all)
	}
}

func TestAMoveOfALineThatTransposesCounts(t *testing.T) {
	p := New(study("1. d2-d3 (1. e2-e3 a7-a6 2. d2-d3 b7-b6 3. h2-h3) 1... a7-a6 2. e2-e3 b7-b6 3. g2-g3"), rules.Blue, nil)
	if got := try(p, "d2d3 a7a6 e2e3 b7b6", "h2h3"); !strings.HasPrefix(got, "solved") {
		t.Error(got)
	}
}

func TestASideThatNeverMovesHasNoLines(t *testing.T) {
	for _, p := range []*Practice{New(study("1. d2-d3 (1. e2-e3)"), rules.Red, nil), New(study("1. d2-d3?"), rules.Blue, nil)} {
		_, all := p.Lines()
		if _, open := p.Resume(nil); open || all != 0 {
			t.Errorf("it has %d lines", all)
		}
	}
}

func TestAPlaceIsResumedWhileTheStudyHasIt(t *testing.T) {
	p := New(study(opening), rules.Blue, nil)
	for played, want := range map[string]int{"e2e3 e7e6": 2, "e2e3": 0, "h2h3 h7h6": 0, "d2d3 d7d6 d3d4 e7e6": 0} {
		if place, _ := p.Resume(moves(played)); len(place.Moves()) != want {
			t.Errorf("%s resumes at %v", played, place.Moves())
		}
	}
	if _, err := p.Reach(moves("h2h3 h7h6")); !errors.Is(err, ErrChanged) {
		t.Errorf("got %v", err)
	}
}

func TestAMissedMoveComesBackAsADrill(t *testing.T) {
	missed := must(New(study(opening), rules.Blue, nil).Reach(nil)).Drill()
	deck := drill.NewDeck()
	note := func(day int, event log.Drill) {
		deck.Add(&log.Event{Date: log.Date{Day: day}, Deed: log.Deed{Drill: &event}})
	}
	note(1, missed)
	if len(deck.Due(1)) != 0 || len(deck.Due(2)) != 1 || deck.OfStudy("study", rules.Blue) != 1 || deck.OfStudy("study", rules.Red) != 0 {
		t.Fatalf("the deck is %+v", deck.Entries)
	}

	note(2, log.Drill{ID: missed.ID, Outcome: log.Solved})
	card := must(deck.Due(5)[0].Card())
	for move, want := range map[string]coach.Outcome{"d2d3": coach.Solved, "e2e3": coach.Solved, "a2a3": coach.Wrong} {
		if got := must(card.Try(nil, moves(move)[0])).Outcome; got != want || deck.Entries[0].Mirrored() {
			t.Errorf("%s is %s", move, got)
		}
	}

	note(3, must(New(study("1. h2-h3"), rules.Blue, nil).Reach(nil)).Drill())
	if due := deck.Due(4); len(deck.Entries) != 1 || len(due) != 1 || must(due[0].Card()).Better().String() != "h2h3" {
		t.Errorf("a second miss in the changed study leaves %+v", deck.Entries)
	}
}

func TestADrillFollowsItsStudy(t *testing.T) {
	missed := must(New(study("1. d2-d3 d7-d6 2. a2-a3"), rules.Blue, nil).Reach(moves("d2d3 d7d6"))).Drill()
	card := must(drill.Decode(missed.Card))
	renewed, stands := Renew(study("1. d2-d3 d7-d6 2. c2-c3 (2. a2-a3?)"), card)
	for move, want := range map[string]coach.Outcome{"c2c3": coach.Solved, "a2a3": coach.Wrong} {
		if got := must(renewed.Try(nil, moves(move)[0])).Outcome; !stands || got != want {
			t.Errorf("in the corrected study, %s is %s", move, got)
		}
	}
	for _, pgn := range []string{"1. d2-d3 d7-d6", "1. e2-e3 d7-d6 2. a2-a3"} {
		if _, stands := Renew(study(pgn), card); stands {
			t.Errorf("the drill outlives its move in %s", pgn)
		}
	}

	deck := drill.NewDeck()
	for _, event := range []log.Drill{missed, {ID: missed.ID, Outcome: log.Retired}} {
		deck.Add(&log.Event{Deed: log.Deed{Drill: &event}})
	}
	if len(deck.Due(9)) > 0 || deck.Summary(9) != (drill.Summary{}) {
		t.Errorf("a retired drill is still counted: %+v", deck.Summary(9))
	}
}

func TestAnyStudyIsFinishedInAsManyLinesAsItCounts(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		tree := analysis.NewTree(study("1. d2-d3"))
		for range rapid.IntRange(0, 30).Draw(t, "moves") {
			at := rapid.SampledFrom(tree.Nodes()).Draw(t, "at")
			// So few moves are chosen from that lines often transpose.
			if legal := at.Position.Moves(); len(legal) > 0 {
				added := must(tree.Play(at, rapid.SampledFrom(legal[:min(len(legal), 4)]).Draw(t, "move")))
				added.Marks = []notation.Mark{notation.Mark(rapid.IntRange(1, 9).Draw(t, "mark"))}
			}
		}
		for _, side := range []rules.Side{rules.Blue, rules.Red} {
			lines, _ := playThrough(tree.Game(), side)
			if _, all := New(tree.Game(), side, nil).Lines(); all != len(lines) {
				t.Fatalf("%d of %d lines were played", len(lines), all)
			}
		}
	})
}
