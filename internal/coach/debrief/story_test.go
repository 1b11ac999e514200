package debrief

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// graphed returns a game that Blue lost. After so many level moves, each field gives Blue's
// chances at one move: "50", or "50>20" if the move changes them.
func graphed(t *testing.T, levelMoves int, chances string) story {
	t.Helper()
	s := story{loser: rules.Blue, reader: Reader{rules.Blue, true, log.ExpertLevel}}
	s.game.Ending = record.Ending{Winner: record.Side(rules.Red), By: record.Resignation}
	for i, field := range strings.Fields(strings.Repeat("50 ", levelMoves) + chances) {
		var before, after int
		if read, _ := fmt.Sscanf(field, "%d>%d", &before, &after); read == 1 {
			after = before
		}
		s.graph = append(s.graph, before, after)
		s.review.Moves = append(s.review.Moves,
			review.Move{Ply: 2*i + 1, Number: i + 1, Side: review.Blue, Text: fmt.Sprint("#", i+1)},
			review.Move{Ply: 2*i + 2, Number: i + 1, Side: review.Red})
	}
	s.graph = s.withHindsight(append(s.graph, s.graph[len(s.graph)-1]))
	s.moves = make([]rules.Move, len(s.review.Moves))
	s.plot = s.findPlot()
	return s
}

func TestStories(t *testing.T) {
	for _, c := range []struct {
		levelMoves    int
		chances, want string
	}{
		{22, "99>38 44>2 45>2 2", "You let a win get away. You stood at 99% on move 23, and at 38% after #23."},
		{20, "98>73 55>8 30>2 2", "You let a win get away. You stood at 98% on move 21, and at 8% after #22 on move 22."},
		{12, "65>32 66>41 64>27 48>16 40>16 5", "A wild game, with chances for both. You stood at 40% on move 17"},
		{16, "46>24 27 20 58>2 5", "You had a second chance. You came back from 20% to 58% by move 20, but #20 let it go."},
		{16, "72 73>53 53>20 10", "You were ahead for a while. You stood at 73% on move 18, and at 20% after #19 on move 19."},
		{5, "49>30 31 28 27 26 24 24 20 15 5", "You fell behind early. After #6 on move 6, you never got level again."},
		{19, "47>13 32>20 24>2 2", "One move decided it. You stood at 47% on move 20, and at 13% after #20."},
		{19, "58>30 32>19 30 27>2", "Two mistakes decided it. You went wrong with #20 on move 20, and with #23 on move 23."},
		{14, "47>39 43>33 37>25 28>21 20>5 5", "It slipped away bit by bit. From move 15 to move 19, your chances slid from 47% to 5%."},
		{5, "47>32 30 29 31 30 28 35>2", "You fell behind early. After #6 on move 6, you never got level again. The last chance went with #12 on move 12."},
		{14, "77>42 40>0", "You were ahead for a while. You stood at 77% on move 15, and at 42% after #15. The last chance went with #16 on move 16."},
		{14, "54>26 30 32 28 42>12 10", "Two mistakes decided it. You went wrong with #15 on move 15, and with #19 on move 19."},
		{14, "92>84 17>0", "You let a win get away. You stood at 92% on move 15, and at 17% after #15."},
		{14, "42>23 25>8 8", "Two mistakes decided it."},
		{14, "49>26 27 25 24>21 21>15 12>5", "One move decided it. You stood at 49% on move 15, and at 26% after #15."},
		{14, "72>62 58>49 47 48>12 5", "You were ahead for a while. You stood at 72% on move 15, and at 12% after #18 on move 18."},
		{14, "72>64 62>55 54>46 44>36 33>24 9", "You were ahead for a while. From move 15 to move 19, your chances slid from 72% to 24%."},
		{14, "60>45", "It ended too soon. You resigned while your chances were still 45%."},
	} {
		s := graphed(t, c.levelMoves, c.chances)
		said := words.English(s.headline()) + " " + words.English(s.tell().Says)
		if sequel := s.sequel(); sequel != nil {
			said += " " + words.English(sequel.Says)
		}
		if !strings.HasPrefix(said, c.want) {
			t.Errorf("%s: got %q", c.chances, said)
		}
	}
}

func TestTheWinnerOfAThrownWinHearsOfAComeback(t *testing.T) {
	s := graphed(t, 22, "99>2 2")
	s.reader.Side = rules.Red
	if said := words.English(s.headline()) + " " + words.English(s.tell().Says); !strings.HasPrefix(said, "What a comeback! Blue stood at 99%") {
		t.Errorf("got %q", said)
	}
}

func TestEveryGraphHasAStory(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 2000 {
		var chances string
		for range 1 + random.IntN(12) {
			chances += fmt.Sprintf("%d>%d ", random.IntN(101), random.IntN(101))
		}
		s := graphed(t, random.IntN(3), chances)
		turn := s.tell()
		if p := s.plot; p.kind == Squeeze && s.fall(s.steepestFirst(p.first, p.last)[0]) >= mistakeFall {
			t.Fatalf("%s: a mistake is told as a squeeze", chances)
		}
		if _, err := words.Format(turn.Says); err != nil || turn.OfMove && s.move(turn.Ply).Side != review.Blue {
			t.Fatalf("%s: got %+v, %v", chances, turn, err)
		}
	}
}

func TestAnImportedGameShowsItsPlayersStrength(t *testing.T) {
	opening := func(lossPerMove int) (r review.Review) {
		for ply := range 30 {
			r.Moves = append(r.Moves, review.Move{Ply: ply + 1, Side: review.SideOf(rules.Side(ply % 2)), Loss: lossPerMove})
		}
		return r
	}
	for _, c := range []struct {
		who    record.Who
		loss   int
		player level.Level
		want   Skill
	}{
		{record.Stranger, 0, 0, Expert},
		{record.Stranger, 3, 0, Improver},
		{record.Stranger, 3, 7, Expert},
		{record.Local, 0, 0, Beginner},
		{record.Local, 3, 4, Improver},
	} {
		var game record.Game
		game.Seats = [2]record.Seat{{Who: c.who}, {Who: c.who}}
		if got := Readers(game, opening(c.loss), Viewer{Level: c.player})[0].Skill(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestOneBadOpeningDoesNotUnmakeAnExpert(t *testing.T) {
	var r review.Review
	for ply := range 30 {
		r.Moves = append(r.Moves, review.Move{Ply: ply + 1, Side: review.SideOf(rules.Side(ply % 2)), Loss: 3})
	}
	var game record.Game
	game.Seats = [2]record.Seat{{Who: record.Stranger}, {Who: record.Stranger}}
	if got := Readers(game, r, Viewer{Shown: log.ExpertLevel})[0].Skill(); got != Expert {
		t.Errorf("got %s", got)
	}
}

func TestADeepReviewClaimsOnlyWhatItProved(t *testing.T) {
	game, err := notation.ParseGame("a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 {Blue resigns} 0-1")
	if err != nil {
		t.Fatal(err)
	}
	standings := map[rune]review.Standing{'.': {Chances: 50}, 'B': {Chances: 100, Proven: true}, 'R': {Chances: 0, Proven: true}}
	for winners, want := range map[string]string{
		"..BRRRR": "On move 2, b2-b3 threw away your last proven win: h2-h3 wins. After b2-b3, the game was provably lost.",
		"..B..RR": "Your last proven win was h2-h3, on move 2. From c2-c3 on move 3, you were provably lost.",
		".R...RR": "From c2-c3 on move 3, you were provably lost.",
		"RRRRRRR": "You were provably lost from the very start.",
		"....BBB": "The last position is a proven win for you.",
		".......": "I couldn’t prove who wins the last position.",
	} {
		judge := coach.New(steady(0))
		r, _ := review.Game(judge, game, nil)
		r.Deep = true
		r.Standing = standings[rune(winners[0])]
		for i := range r.Moves {
			r.Moves[i].Standing = standings[rune(winners[i+1])]
			if winners[i] == 'B' && winners[i+1] != 'B' {
				r.Moves[i].Win = "h2h3"
			}
		}
		var said []string
		for _, p := range Of(judge, record.Read(game), r, Reader{Side: rules.Blue, You: true}).Proved {
			said = append(said, words.English(p.Says))
		}
		if got := strings.Join(said, " "); got != want {
			t.Errorf("%s: got %q", winners, got)
		}
	}
}
