package review

import (
	"errors"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func move(text string) rules.Move {
	m, _ := notation.ParseMove(text)
	return m
}

// lastMistake reviews a game that ends with a marked move, and returns it with the position before it.
func lastMistake(t *testing.T, text string) (rules.Position, Move) {
	t.Helper()
	game, r := reviewed(t, text)
	last := len(r.Moves) - 1
	if r.Moves[last].Mistake == nil {
		t.Fatalf("%s is not marked", r.Moves[last].Text)
	}
	return fact.After(game.Start, game.Moves()[:last]...), r.Moves[last]
}

func TestRetry(t *testing.T) {
	const (
		allowsWin = `[FEN "1pp2pp1/8/8/8/8/P2p4/7P/2PP1PP1 w - - 0 1"] d1d2`
		missesWin = `[FEN "2p2pp1/7p/P7/8/8/8/7P/1PP2PP1 w - - 0 1"] a6b7`
		losesRace = `[FEN "2p2pp1/1p6/P7/8/8/7p/8/1PP2P2 w - - 0 1"] b1b2`
	)
	for _, c := range []struct {
		game, try, want string
		good            bool
	}{
		{allowsWin, "c1d2", "That is the best move.", true},
		{allowsWin, "h2g3", "That is a good move too.", true},
		{allowsWin, "d1d2", "That is the move that was played.", false},
		{allowsWin, "c1b2", "This lets Red's d3 get through", false},
		{missesWin, "a6a7", "That is the best move. It wins by force in 2.", true},
		{missesWin, "h2h3", "That is a good move too. It wins by force in 3.", true},
		{losesRace, "c1c2", "This misses a forced win", false},
	} {
		pos, marked := lastMistake(t, c.game)
		got, err := Retry(coach.New(indifferent{}), pos, marked, move(c.try))
		said := words.Sentences(got.Note.Messages)
		if err != nil || !strings.HasPrefix(said, c.want) || got.Outcome.Accepted() != c.good {
			t.Errorf("%s: got %q in %+v, %v", c.try, said, got, err)
		}
		if strings.Contains(said, "good move too") && strings.Contains(said, "best chances") {
			t.Errorf("%s is called the best: %q", c.try, said)
		}
	}
	pos, marked := lastMistake(t, allowsWin)
	if _, err := Retry(coach.New(indifferent{}), pos, marked, move("h2h4")); !errors.Is(err, rules.TooFar) {
		t.Errorf("an illegal try gave %v", err)
	}
}

func TestALostPositionIsNoExerciseAndALosingTryNeverPasses(t *testing.T) {
	game, _ := notation.ParseGame(`e2f3 h7h6 f2g3 d7c6 f3g4 h6g5 b2a3 c6b5 a2b3 g7f6 d2c3 g8g7 c1d2 b7b6 e1f2 g7g6 a3a4 b5a4
		f2f3 b6a5 b3b4 c7b6 g2h3 a5b4 c3b4 c8b7 d2c3 a7a6 c3c4 b7c6 b4c5 f7e6 f3f4 e8d7 c2c3 g5f4`)
	pos, _ := game.End()
	c := coach.New(engine.New(engine.Options{HashMB: coach.HashMB}))
	_, r := reviewed(t, `[FEN "`+notation.FEN(pos)+`"] g4h5`)
	marked := r.Moves[0]
	if marked.Mistake == nil {
		t.Fatal("g4-h5 is not marked")
	}
	marked.Chances, marked.Loss = 0, 100-nearlyWon
	marked.offerExercise()
	if _, err := Retry(c, pos, marked, move("c5b6")); !errors.Is(err, errNoExercise) {
		t.Errorf("a try was judged: %v", err)
	}

	marked.Mistake.Exercise = true // as if the engine had been more hopeful
	got, err := Retry(c, pos, marked, move("c5b6"))
	if said := words.Sentences(got.Note.Messages); err != nil || got.Outcome != coach.Wrong || !strings.Contains(said, "by force in 4") {
		t.Errorf("c5xb6 loses in 4, and gets %q, %v", said, err)
	}
}

func TestATryThatAllowsTheSameLongWinFailsHoweverHardTheProof(t *testing.T) {
	pos, _ := notation.ParseFEN("p3p1pp/p1pppp2/p6p/p1pP1P1P/2PpPpp1/1P6/PPPPPPPP/P1P5 b")
	q := inquiry{coach: coach.New(indifferent{}), side: rules.Red, enemy: rules.Blue, horizon: [2]int{10, 10}}
	q.played.after = fact.After(pos, move("a6b5"))
	if q.mends(Move{Mistake: &Mistake{}}) || q.played.opinion.Forced != 10 {
		t.Errorf("a6-b5 loses in 10, and is judged %+v", q.played.opinion)
	}
}

func TestATryThatLosesAPieceIsShownAsFarAsItsCapture(t *testing.T) {
	game, _ := notation.ParseGame(`[FEN "pppppppp/ppp1p1p1/4p3/P2p1p2/8/2P1P3/1P1P1PPP/PPPPPPPP w - - 0 1"] e3e4`)
	c := coach.New(engine.New(engine.Options{HashMB: coach.HashMB}))
	r, _ := Game(c, game, nil)
	got, err := Retry(c, game.Start, r.Moves[0], move("c3c4"))
	if err != nil || got.Note.Code != coach.LostPiece || len(got.Line) != 1 || got.Line[0] != move("d5c4") {
		t.Errorf("got %+v, %v", got, err)
	}
}
