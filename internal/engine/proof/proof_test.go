package proof

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

var scale = flag.Int("scale", 1, "multiplies the number of random positions")

// minimax is the plain definition, on the public rules, with a memo and nothing else.
type minimax map[question]bool

type question struct {
	pos    rules.Position
	side   rules.Side
	within int
}

func (memo minimax) wins(pos rules.Position, side rules.Side, within int) bool {
	if outcome, over := pos.Outcome(); over {
		return outcome.Winner == side
	}
	if within == 0 {
		return false
	}
	q, attacking := question{pos, side, within}, pos.Turn() == side
	if known, ok := memo[q]; ok {
		return known
	}
	if attacking {
		within--
	}
	result := attacking == slices.ContainsFunc(pos.Moves(), func(m rules.Move) bool {
		next, _ := pos.Play(m)
		return memo.wins(next, side, within) == attacking
	})
	if within > 1 {
		memo[q] = result
	}
	return result
}

func (memo minimax) answer(pos rules.Position, side rules.Side, within int) (Verdict, int) {
	for moves := range within + 1 {
		if memo.wins(pos, side, moves) {
			return Yes, moves
		}
	}
	return No, within
}

// scattered places up to count pieces a side on the first files, more of them near home.
func scattered(r *rand.Rand, count, files int) rules.Position {
	for {
		var sets [2]rules.SquareSet
		for side := range sets {
			for range 1 + r.IntN(count) {
				sets[side] = sets[side].With(rules.Square((8*max(r.IntN(8)-2, 0) + r.IntN(files)) ^ 56*side))
			}
		}
		if pos, err := rules.NewPosition(sets[0], sets[1]&^sets[0], rules.Side(r.IntN(2))); err == nil {
			return pos
		}
	}
}

// played returns a position shortly before the end of a random round.
func played(r *rand.Rand) rules.Position {
	line := []rules.Position{rules.Start()}
	for pos := line[0]; !pos.Over(); line = append(line, pos) {
		moves := pos.Moves()
		pos, _ = pos.Play(moves[r.IntN(len(moves))])
	}
	return line[max(len(line)-1-r.IntN(24), 0)]
}

func TestAgreesWithMinimax(t *testing.T) {
	for _, kind := range []struct {
		name          string
		count, within int
		position      func(*rand.Rand) rules.Position
	}{
		{"duels", 1000, 7, func(r *rand.Rand) rules.Position { return scattered(r, 2, 4) }},
		{"endings", 1000, 4, func(r *rand.Rand) rules.Position { return scattered(r, 4, 3) }},
		{"crowds", 400, 3, func(r *rand.Rand) rules.Position { return scattered(r, 9, 5) }},
		{"rounds", 1000, 2, played},
	} {
		t.Run(kind.name, func(t *testing.T) {
			r, prover, verdicts := rand.New(rand.NewPCG(1, 2)), New(1), map[Verdict]int{}
			for range kind.count * *scale {
				pos, side, memo := kind.position(r), rules.Side(r.IntN(2)), minimax{}
				verdict, moves := memo.answer(pos, side, kind.within)
				got := prover.Prove(pos, side, kind.within, Budget{})
				if got.Verdict != verdict || got.Moves != moves {
					t.Fatalf("%v for %v: got %+v, want verdict %v in %d", pos, side, got, verdict, moves)
				}
				if verdict == Yes {
					checkLine(t, memo, pos, side, got)
				}
				verdicts[verdict]++
			}
			if min(verdicts[Yes], verdicts[No]) < kind.count/10 {
				t.Errorf("the sample is lopsided: %v", verdicts)
			}
		})
	}
}

// checkLine requires best play from both sides at every step, up to the win.
func checkLine(t *testing.T, memo minimax, pos rules.Position, side rules.Side, result Result) {
	t.Helper()
	left := result.Moves
	for _, m := range result.Line {
		if pos.Turn() == side {
			left--
		}
		next, err := pos.Play(m)
		if verdict, moves := memo.answer(next, side, left); err != nil || verdict != Yes || moves != left {
			t.Fatalf("%v in %v of %v is not best play (%v)", m, result.Line, pos, err)
		}
		pos = next
	}
	if !pos.Over() {
		t.Fatalf("%v stops before the end", result.Line)
	}
}

// Minimax cannot follow long wins on full boards, so there the zones are tested
// for what they promise: any change outside one leaves the result as it was.
func TestChangesOutsideTheZoneDoNotMatter(t *testing.T) {
	r, prover, second := rand.New(rand.NewPCG(3, 4)), New(1), New(1)
	prover.begin(Budget{})
	second.begin(Budget{})
	for range 1500 * *scale {
		pos, plies := played(r), 1+r.IntN(9)
		if pos.Over() {
			continue
		}
		b := board.From(pos)
		want, z := prover.search(b, plies)
		for range 4 {
			changed := board.Board{Own: b.Own ^ sparse(r)&^z.Own, Enemy: b.Enemy ^ sparse(r)&^z.Enemy}
			changed.Own &^= board.Row8
			changed.Enemy &^= board.Row1
			if changed.Own&changed.Enemy != 0 || changed.Own == 0 || changed.Enemy == 0 || crowded(changed) {
				continue
			}
			if got, _ := second.search(changed, plies); got != want {
				t.Fatalf("%x in %d plies is %v, but %x with the same zone %x is not", b, plies, want, changed, z)
			}
		}
	}
}

func sparse(r *rand.Rand) uint64 { return r.Uint64() & r.Uint64() & r.Uint64() & r.Uint64() }

func crowded(b board.Board) bool {
	return max(rules.SquareSet(b.Own).Count(), rules.SquareSet(b.Enemy).Count()) > 16
}

func TestASpentBudgetGivesUnknownAndSpoilsNothing(t *testing.T) {
	r, prover, fresh, unknown := rand.New(rand.NewPCG(5, 6)), New(1), New(1), 0
	for range 300 {
		pos := played(r)
		before, nodes := prover.Nodes(), 1+r.Uint64N(40)
		short := prover.Prove(pos, pos.Turn(), 5, Budget{Nodes: nodes})
		if used := prover.Nodes() - before; used > nodes {
			t.Fatalf("used %d nodes of %d", used, nodes)
		}
		got, want := prover.Prove(pos, pos.Turn(), 5, Budget{}), fresh.Prove(pos, pos.Turn(), 5, Budget{})
		if got.Verdict != want.Verdict || !slices.Equal(got.Line, want.Line) {
			t.Fatalf("%v: got %+v after a cut-off search, want %+v", pos, got, want)
		}
		if short.Verdict == Unknown {
			unknown++
		} else if short.Verdict != want.Verdict {
			t.Fatalf("%v: got %+v on a small budget, want %+v", pos, short, want)
		}
	}
	if unknown == 0 {
		t.Error("no budget ran out")
	}
}

func TestStopEndsALongSearch(t *testing.T) {
	polls := 0
	got := New(1).Wins(rules.Start(), rules.Blue, MaxMoves, Budget{Stop: func() bool { polls++; return polls > 3 }})
	if got.Verdict != Unknown || polls != 4 {
		t.Errorf("got %+v after %d polls", got, polls)
	}
}
