package debrief

import (
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// steady stands in for the network: the first move is the best, and Blue always has this score.
type steady engine.Score

func (s steady) Search(pos rules.Position, limits engine.Limits) engine.Result {
	score := [...]engine.Score{rules.Blue: engine.Score(s), rules.Red: -engine.Score(s)}[pos.Turn()]
	return engine.Result{Lines: []engine.Line{{Score: score, Moves: append(limits.Only, pos.Moves()...)[:1]}}}
}

const (
	// Blue moves the guard of c2, and Red walks through.
	lostGuard = `[FEN "1pp2pp1/8/8/8/3p4/8/P6P/2PP1PP1 w - - 0 20"] 20. a2-a3 d4-d3 21. d1-d2 d3-c2 22. h2-h3 c2-b1 0-1`
	quiet     = "h2h3 a7a6 g2g3 b7b6 f2f3 c7c6 e2e3 d7d6 d2d3 e7e6 "
)

func TestSummaries(t *testing.T) {
	const alone, friends = true, false
	for _, c := range []struct {
		name, game string
		score      steady
		computer   bool // it plays Red
		side       rules.Side
		want       string
		moments    []int
	}{
		{"a loss", lostGuard, 0, alone, rules.Blue,
			"On move 21, your d1-d2 moved a home guard and left c2 open. Keep your home guards at home for as long as you can. home-guards", []int{3}},
		{"a friend's win", lostGuard, 0, friends, rules.Red,
			"On move 21, Red had a forced win in 2 and saw it through. On move 21, Blue’s d1-d2 moved a home guard", nil},
		{"an only defence", `[FEN "1pp2pp1/8/8/8/8/p7/1P5P/5PP1 w - - 0 1"] b2a3 *`, 0, alone, rules.Blue,
			"On move 1, you found b2xa3, the only move that did not lose. The game has no result", nil},
		{"a win let go and given back", `[FEN "5pp1/pp1p2pp/3pp1p1/p3p1P1/Ppp1P1PP/4PP1P/1P1P4/1P3PP1 b - - 0 1"] c4b3 f3f4 b4a3 b2a3 b3b2 f4e5 b2c1`,
			0, friends, rules.Red, "On move 2, Red had a forced win in 3 and saw it through.", nil},
		{"a piece won", "d2d3 e7e6 d3d4 e6e5 d4e5 {Red resigns} 1-0", 140, alone, rules.Blue,
			"On move 3, you won a piece with d4xe5. No one move lost it: Red’s chances slipped", nil},
		{"taking back wins no piece", `[FEN "1pp2pp1/8/8/4p3/3P4/4P3/8/1PP2PP1 b - - 0 1"] e5d4 e3d4 *`, 0, alone, rules.Blue, "you had a defender ready and took back on d4.", nil},
		{"an attack", `[FEN "1pp2pp1/8/8/3p4/8/3PP3/8/1PP2PP1 w - - 0 1"] e3e4 *`, 0, alone, rules.Blue, "your e3-e4 attacked the piece on d5", nil},
		{"guards that stayed at home", quiet + "c2c3 f7f6 b2b3 g7g6 a2a3 h7h6 a1a2 a8a7 h1h2 h8h7 a3a4 b8b7 h3h4 *", -100, alone, rules.Blue,
			"You kept your home guards in place for 12 moves.", nil},
		{"a loss on time", `[Termination "time forfeit"] ` + quiet + "0-1", 128, alone, rules.Blue,
			"You made no mistake in your first 5 moves. Your time ran out while your chances were still 65%. When time is short", nil},
		{"a loss on time from behind", `[Termination "time forfeit"] ` + quiet + "0-1", -300, alone, rules.Blue, "You were behind, and your time ran out. When time is short", nil},
		{"a resignation at once", `[Event "?"] {Blue resigns} 0-1`, 0, friends, rules.Blue, "Blue resigned while its chances were still 50%. Play on", nil},
		{"an import that says no more", quiet + "1-0", 0, friends, rules.Red, "Red’s chances were still 50% when the game stopped.", nil},
		{"a handicap", quiet + "{Blue resigns} 0-1", -300, alone, rules.Blue, "The start was a hard one: your chances were only 19%.", nil},
	} {
		game, err := notation.ParseGame(c.game)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		played, judge := record.Read(game), coach.New(c.score)
		if c.computer {
			played.Seats = [2]record.Seat{{Who: record.Local}, {Who: record.Computer}}
		}
		r, _ := review.Game(judge, game, nil)
		d, said := Of(judge, played, r, Reader{Side: c.side, You: c.computer}), ""
		for _, p := range []*Point{d.Good, &d.Turn, &d.Idea} {
			if p != nil {
				said += words.English(p.Says) + " "
			}
		}
		stage, _ := course.StageFor(d.Subject)
		said += stage.ID
		if !strings.Contains(said, c.want) || !slices.Equal(d.Moments, c.moments) {
			t.Errorf("%s: got %q and the moments %v", c.name, said, d.Moments)
		}
		if readers := Readers(played, r, Viewer{}); c.computer != (len(readers) == 1) {
			t.Errorf("%s is for %v", c.name, readers)
		}
	}
}

func TestWhoIsSpokenTo(t *testing.T) {
	isAlike := func(a, b Reader) bool { return a.Side == b.Side && a.You == b.You }
	ann, stranger := record.Seat{Who: record.Stranger, Name: "Ann"}, record.Seat{Who: record.Stranger, Name: "Ben"}
	local, sibling := record.Seat{Who: record.Local}, record.Seat{Who: record.Local, Player: "p2"}
	for _, c := range []struct {
		seats [2]record.Seat
		want  []Reader
	}{
		{[2]record.Seat{{Who: record.Computer}, local}, []Reader{{Side: rules.Red, You: true}}},
		{[2]record.Seat{ann, stranger}, []Reader{{Side: rules.Blue, You: true}, {Side: rules.Red, You: false}}},
		{[2]record.Seat{stranger, ann}, []Reader{{Side: rules.Blue, You: false}, {Side: rules.Red, You: true}}},
		{[2]record.Seat{stranger, stranger}, []Reader{{Side: rules.Blue, You: false}, {Side: rules.Red, You: false}}},
		{[2]record.Seat{local, sibling}, []Reader{{Side: rules.Blue, You: false}, {Side: rules.Red, You: false}}},
	} {
		var game record.Game
		game.Seats = c.seats
		if got := Readers(game, review.Review{}, Viewer{Someone: record.Someone{Aliases: []string{"Ann"}}}); !slices.EqualFunc(got, c.want, isAlike) {
			t.Errorf("%v: got %v, want %v", c.seats, got, c.want)
		}
	}
}

func TestEveryIdeaHasItsStage(t *testing.T) {
	for id := range words.Catalogue() {
		if _, code := advice(id); strings.HasPrefix(id, "coach.turn.") {
			if _, ok := course.StageFor(coach.Note{Code: code}); !ok {
				t.Errorf("no stage cures %s", code)
			}
		}
	}
	for idea, want := range map[string]string{"clock": "safe-squares", "play-on": "defence", "none": "together"} {
		if stage, _ := course.StageFor(coach.Say(0, message.Message{ID: "coach.idea." + idea})); stage.ID != want {
			t.Errorf("the idea %s leads to %q", idea, stage.ID)
		}
	}
}

func TestTheMomentsAreThoseThatCanBeExplained(t *testing.T) {
	marked := func(ply, chances, loss int, code coach.Code, better string) review.Move {
		wrong := &review.Mistake{Mark: review.Error, Cause: coach.Note{Code: code}, Better: better, Exercise: chances+loss > 15}
		return review.Move{Ply: ply, Side: review.Blue, Standing: review.Standing{Chances: chances}, Loss: loss, Mistake: wrong}
	}
	s := story{loser: rules.Blue}
	s.review = review.Review{Standing: review.Standing{Chances: 50}, TurningPoint: 3, Moves: []review.Move{
		marked(1, 40, 10, coach.MissedAdvance, "a"),
		marked(2, 84, 12, coach.LostExchange, "b"),
		marked(3, 38, 46, coach.NoCause, "c"),
		marked(4, 20, 18, coach.MissedCapture, "d"),
		marked(5, 10, 14, coach.MissedCapture, "d"),
		marked(6, 0, 10, coach.LostPiece, "e"),
	}}
	if first, moments := s.explained(rules.Blue)[0], s.moments(rules.Blue); first.Ply != 4 || !slices.Equal(moments, []int{2, 3, 4}) {
		t.Errorf("got ply %d, and the moments %v", first.Ply, moments)
	}
}
