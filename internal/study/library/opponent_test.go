package library

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/insight"
)

func plainPieces(pieces map[string]record.Side) string {
	sides := map[string]int{}
	for square, side := range pieces {
		sides[square] = int(side)
	}
	return fmt.Sprint(sides)
}

func plainMoves(drawn []DrawnMove) (moves []string) {
	for _, m := range drawn {
		moves = append(moves, m.From+m.To)
	}
	return moves
}

// leadAlike reports whether two runs of moves lead to one position, or to mirror images.
func leadAlike(a, b []string) bool {
	mirrored := strings.Fields(plainMirror(strings.Join(b, " ")))
	return plainPosition(a) == plainPosition(b) || plainPosition(a) == plainPosition(mirrored)
}

// checkOpponents counts again all that the pages of the commonest opponents say, and who the hardest is.
func checkOpponents(t *testing.T, index Index, games []plainGame, me string) {
	hardest, troubles := insight.Score{Games: 999, Wins: 999}, 0
	for rank, person := range index.People() {
		theirs := slices.DeleteFunc(slices.Clone(games), func(g plainGame) bool { return !slices.Contains(g.names[:], person.Name) })
		score := plainScore(theirs, me, func(plainGame) bool { return true })
		if score.Games >= 3 && score.Wins < score.Games && score.Games-2*score.Wins > hardest.Games-2*hardest.Wins {
			hardest = score
		}
		if rank >= 12 {
			continue
		}
		opponent, _ := index.Opponent(strings.Replace(person.Key, person.Name, strings.ToUpper(person.Name), 1))
		for side, got := range []insight.Score{opponent.Blue, opponent.Red} {
			if want := plainScore(theirs, me, func(g plainGame) bool { return g.names[side] == me }); got != want {
				t.Errorf("against %s, side %d has %v, want %v", person.Name, side, got, want)
			}
		}
		if listed := index.Find(Query{With: person.Key}).Len(); opponent.Games != len(theirs) || listed != len(theirs) {
			t.Errorf("%s has %d games and lists %d, want %d", person.Name, opponent.Games, listed, len(theirs))
		}
		for _, setUp := range opponent.SetUps {
			checkSetUp(t, setUp, theirs, person.Name)
		}
		for _, trouble := range opponent.Troubles {
			troubles++
			line := plainMoves(trouble.Moves)
			want := plainScore(theirs, me, func(g plainGame) bool {
				return g.names[trouble.Side] == me && len(g.moves) >= len(line) && leadAlike(line, g.moves[:len(line)])
			})
			if trouble.Score != want || 2*want.Wins >= want.Games || plainPieces(trouble.Game.Pieces) != plainPosition(line) {
				t.Errorf("against %s, %v has %v, want %v", person.Name, line, trouble.Score, want)
			}
		}
	}
	if rival := index.Insights().Rival; rival == nil || rival.Games-2*rival.Wins != hardest.Games-2*hardest.Wins || troubles == 0 {
		t.Errorf("the rival is %+v, want one as hard as %v; there are %d troubles", rival, hardest, troubles)
	}
}

func plainScore(games []plainGame, me string, counts func(plainGame) bool) (score insight.Score) {
	for _, game := range games {
		if game.winner < 0 || !counts(game) {
			continue
		}
		score.Games++
		if game.names[game.winner] == me {
			score.Wins++
		}
	}
	return score
}

func checkSetUp(t *testing.T, setUp SetUp, games []plainGame, name string) {
	alike, all := 0, 0
	for _, game := range games {
		if game.names[setUp.Side] != name || len(game.moves) < shortestLine {
			continue
		}
		all++
		var own []string
		for ply := int(setUp.Side); ply < len(game.moves) && len(own) < len(setUp.Moves); ply += 2 {
			own = append(own, game.moves[ply])
		}
		if len(own) == len(setUp.Moves) && leadAlike(plainMoves(setUp.Moves), own) {
			alike++
		}
	}
	if setUp.Games != alike || setUp.Of != all {
		t.Errorf("%s opens with %v in %d of %d games, want %d of %d", name, setUp.Moves, setUp.Games, setUp.Of, alike, all)
	}
}

func TestInsightsLeadWithTheRivalAndNotTheCommonestOpponent(t *testing.T) {
	text, err := os.ReadFile("../../../../shared/records/littlegolem/export-b.txt")
	if err != nil {
		t.Skip("the real game files are not beside this checkout, in ../shared/records")
	}
	index, _ := imported(t, string(text))
	overview := index.Of(viewerNamed("Player 017")).Overview()
	if overview.Hardest.Name != "Player 008" || overview.Rival.Score != (insight.Score{Games: 11, Wins: 3}) {
		t.Errorf("the rival is %+v", overview.Rival)
	}
	if first := overview.Sections[1].Rows[0]; first.Figure != "opponents:name:Player 008" {
		t.Errorf("the opponents start with %s", first.Figure)
	}
}

func TestSomeoneNeverMetHasAPageAndAPlan(t *testing.T) {
	index, _ := imported(t, `[White "Bob"][Black "Cy"] 1. a2-a3 a7-a6 2. b2-b3 b7-b6 3. c2-c3 c7-c6 1-0`)
	index = index.Of(viewerNamed("Ann"))
	bob, found := index.Opponent("name:Bob")
	if !found || bob.Blue.Games+bob.Red.Games > 0 || len(bob.Plans) != 1 || bob.Plans[0].Side != 1 || bob.Plans[0].Made {
		t.Errorf("got %+v", bob)
	}
	for _, key := range []string{"name:Di", "level:3", Me, ""} {
		if _, found := index.Opponent(key); found {
			t.Errorf("%q has a page", key)
		}
	}
}
