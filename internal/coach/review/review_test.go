package review

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Blue moves the guard of c2, and Red walks through.
const lostGame = `[FEN "1pp2pp1/8/8/8/3p4/8/P6P/2PP1PP1 w - - 0 20"]

20. a2-a3 d4-d3 21. d1-d2 d3-c2 22. h2-h3 c2-b1 0-1`

const quietGame = "h2h3 a7a6 g2g3 b7b6 f2f3 c7c6 e2e3 d7d6"

func reviewed(t *testing.T, text string) (notation.Game, Review) {
	t.Helper()
	game, err := notation.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	reported := 0
	r, err := Game(coach.New(indifferent{}), game, func(moves int) { reported = moves })
	if err != nil || reported != len(game.Steps) {
		t.Fatalf("%d moves were reported, %v", reported, err)
	}
	return game, r
}

func TestAReviewFindsWhereTheGameTurned(t *testing.T) {
	_, r := reviewed(t, lostGame)
	if r.TurningPoint != 3 || r.Blue.Blunders != 1 || r.Red.Blunders != 0 || *r.Red.Accuracy != 100 || *r.Blue.Accuracy > 60 {
		t.Errorf("got %+v", r)
	}
}

func TestAGameWithNoMovesHasAnEmptyReview(t *testing.T) {
	_, r := reviewed(t, "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP b - - 0 1")
	if r.Blue.Accuracy != nil || r.TurningPoint != 0 {
		t.Errorf("got %+v", r)
	}
}

func TestAReviewCanBeStopped(t *testing.T) {
	game, _ := notation.ParseGame(quietGame)
	done := 0
	_, err := Game(coach.New(indifferent{}).Until(func() bool { return done > 0 }), game, func(moves int) { done = moves })
	if !errors.Is(err, coach.ErrStopped) || done != stretchPlies {
		t.Errorf("got %v after %d moves", err, done)
	}
}

func TestTheTurningPointIsTheLosersLastFall(t *testing.T) {
	blunder := &Mistake{Mark: Blunder}
	r := Review{Moves: []Move{
		{Ply: 1, Side: "blue", Standing: Standing{Chances: 5}, Loss: 45, Mistake: blunder},
		{Ply: 2, Side: "red", Standing: Standing{Chances: 60}, Loss: 55, Mistake: blunder},
		{Ply: 3, Side: "blue", Standing: Standing{Chances: 25}, Loss: 35, Mistake: blunder},
		{Ply: 4, Side: "red", Standing: Standing{Chances: 25}},
		{Ply: 5, Side: "blue", Standing: Standing{Chances: 0}, Loss: 25, Mistake: blunder},
	}}
	if lost, open := r.turningPoint(notation.RedWon), r.turningPoint(notation.Unfinished); lost != 3 || open != 3 {
		t.Errorf("got plies %d and %d, want 3", lost, open)
	}
	if got := r.turningPoint(notation.BlueWon); got != 0 {
		t.Errorf("Red resigned when ahead, yet the game turned at ply %d", got)
	}
}

func TestStoppingAtAnyMomentGivesNoReview(t *testing.T) {
	game, _ := notation.ParseGame(lostGame)
	for allowed, finished := 0, false; !finished; allowed++ {
		polls := 0
		_, err := Game(coach.New(indifferent{}).Until(func() bool { polls++; return polls > allowed }), game, nil)
		finished = polls <= allowed
		if finished != (err == nil) {
			t.Fatalf("stopped at poll %d: got %v", allowed, err)
		}
	}
}

func TestAResignationWithChancesLeftIsNamed(t *testing.T) {
	const blunder = `[FEN "1pp2pp1/8/8/8/3p4/8/P6P/2PP1PP1 w - - 0 1"] 1. a2-a3 d4-d3 2. d1-d2 `
	for ending, want := range map[string]string{
		"{Red resigns} 1-0":  "Red resigned a good position: its chances were 100%.",
		"{Blue resigns} 0-1": "",
		"1-0":                "",
	} {
		game, fresh := reviewed(t, blunder+ending)
		fresh.Closing = nil // as in a review that was stored before the resignation
		stored, _ := json.Marshal(fresh)
		r, err := Read(stored, game)
		got := ""
		if r.Closing != nil {
			got = words.Sentences(r.Closing.Messages)
		}
		if err != nil || got != want {
			t.Errorf("%s: got %q, %v", ending, got, err)
		}
	}
}

// moody judges each position a little differently every time, as a search with a fuller hash table does.
type moody struct{ searches int }

func (m *moody) Search(pos rules.Position, limits engine.Limits) engine.Result {
	m.searches++
	result := indifferent{}.Search(pos, limits)
	result.Lines[0].Score = engine.Score(60 + m.searches%7*15)
	return result
}

func TestFallenChancesAreThoseOfTheGraph(t *testing.T) {
	game, _ := notation.ParseGame(quietGame)
	r, err := Game(coach.New(&moody{}), game, nil)
	fell, blue := 0, r.Chances
	for _, m := range r.Moves {
		if m.Mistake != nil && m.Mistake.Cause.Code == coach.NoCause {
			fell++
			if said := m.Mistake.Cause.Messages[0]; said.Values["before"] != m.Side.Chances(blue) || said.Values["after"] != m.Side.Chances(m.Chances) {
				t.Errorf("Blue's chances go from %d to %d, and the coach says %v", blue, m.Chances, said)
			}
		}
		blue = m.Chances
	}
	if err != nil || fell == 0 {
		t.Errorf("%d falls, %v", fell, err)
	}
}

func TestAccuracyCountsOnlyTheMovesThatCouldMatter(t *testing.T) {
	blue := func(chances, loss int) Move {
		return Move{Side: Blue, Standing: Standing{Chances: chances}, Loss: loss}
	}
	accuracy := func(moves ...Move) int { return *Summarize(moves, rules.Blue).Accuracy }
	open := []Move{blue(50, 0), blue(34, 16)}
	lost, won := blue(3, 1), blue(97, 1)
	if got := accuracy(append(open, lost, lost, lost, won)...); got != 71 || got != accuracy(open...) {
		t.Errorf("moves in a decided position make %d%% of %d%%", got, accuracy(open...))
	}
	if thrownAway := accuracy(blue(0, 100)); thrownAway > 10 {
		t.Errorf("a won game that was thrown away scores %d%%", thrownAway)
	}
	if behind, level := accuracy(blue(10, 10)), accuracy(blue(25, 25)); behind != level {
		t.Errorf("losing half of one's chances scores %d%% from behind, and %d%% from a level game", behind, level)
	}
	if none := Summarize([]Move{lost, won}, rules.Blue).Accuracy; none != nil {
		t.Errorf("no move could matter, and yet the accuracy is %d%%", *none)
	}
	shown := Review{Moves: append(open, lost, blue(10, 10))}.ForPeople()
	if got, want := accuracy(shown.Moves...), accuracy(append(open, blue(10, 10))...); got != want {
		t.Errorf("the page's review has %d%%, and the stored one %d%%", got, want)
	}
}
