package solver

import (
	"errors"
	"flag"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/solver/checker"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

var scale = flag.Int("scale", 1, "multiplies the number of random positions")

// longWins are from real games, and the side to move wins each.
var longWins = []string{
	"1pp2pp1/1pp5/1pp2p2/3pPp2/PPP2P2/3P4/5PP1/1PP3P1 b",
	"1pp5/1p1p1ppp/1pppp1p1/1Pp2p2/2PpPPPP/1P1P4/1P1P2P1/1PP2PP1 w",
	"1pp2pp1/6p1/3p1p2/1p3Pp1/1PPPp3/6P1/4P1P1/1PP2PP1 b",
	"1pp2pp1/2pp2p1/3p2p1/p1pPp3/p1P1P3/PPP1P1P1/2P3P1/1P3PP1 b",
}

// noSearch makes a solver answer from its lemmas alone, so that it cannot fill a gap in a proof.
var noSearch = Limits{Stop: func() bool { return true }}

// newSmall uses the narrow network, which is quick and seldom changes.
func newSmall(threads int) *Solver {
	return New(nnue.Narrow(), Options{MemoryMB: 16, Threads: threads})
}

func parse(t *testing.T, fen string) rules.Position {
	t.Helper()
	pos, err := notation.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

func claimOf(s *Solver, pos rules.Position, winner rules.Side, limits Limits) checker.Claim {
	answer := func(pos rules.Position) (rules.Move, bool) { return s.Answer(pos, limits) }
	return checker.Claim{Position: pos, Winner: winner, Answer: answer}
}

// checkResult requires a proof whose line is legal and ends in the winner's win.
func checkResult(t *testing.T, pos rules.Position, result Result, winner rules.Side) {
	t.Helper()
	end := pos
	for _, m := range result.Line {
		next, err := end.Play(m)
		if err != nil {
			t.Fatalf("%s: %v: %v", notation.FEN(pos), result.Line, err)
		}
		end = next
	}
	if outcome, over := end.Outcome(); !result.Proved || result.Winner != winner || !over || outcome.Winner != winner {
		t.Fatalf("%s: got %+v, want a win for %v", notation.FEN(pos), result, winner)
	}
}

func sample(t *testing.T, claim checker.Claim, rounds int) {
	t.Helper()
	defender := checker.RandomDefender(rand.New(rand.NewPCG(1, 2)))
	for range rounds {
		if err := claim.PlayAgainst(defender); err != nil {
			t.Fatalf("%s: %v", notation.FEN(claim.Position), err)
		}
	}
}

// ending scatters up to count pieces a side over a few files, where zugzwang and last pieces decide.
func ending(random *rand.Rand, count, files int) rules.Position {
	for {
		var sets [2]rules.SquareSet
		for side := range sets {
			for range 1 + random.IntN(count) {
				sets[side] = sets[side].With(rules.Square((8*random.IntN(6) + random.IntN(files)) ^ 56*side))
			}
		}
		pos, err := rules.NewPosition(sets[0], sets[1]&^sets[0], rules.Side(random.IntN(2)))
		if err == nil {
			return pos
		}
	}
}

// One solver takes all the endings, so that a lemma from one is tried on the others.
func TestEveryDefenceOfASmallProofLoses(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	s := newSmall(1)
	count := 300 * *scale
	playedOut, moverLoses := 0, 0
	for range count {
		pos := ending(random, 4, 3)
		result := s.Solve(pos, Limits{})
		checkResult(t, pos, result, result.Winner)
		err := claimOf(s, pos, result.Winner, noSearch).PlayAll(3000)
		if err == nil {
			playedOut++
		} else if !errors.Is(err, checker.ErrTooLarge) {
			t.Fatalf("%s: %v", notation.FEN(pos), err)
		}
		if result.Winner != pos.Turn() {
			moverLoses++
		}
	}
	if playedOut < count*3/4 || moverLoses < count/5 {
		t.Errorf("of %d proofs, %d were played out and %d were losses", count, playedOut, moverLoses)
	}
}

// Where the mover loses, whichever side that is, no proof may rest on a pass.
func TestAWinByZugzwangIsProved(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	s := newSmall(1)
	zugzwangs := 0
	for range 3000 {
		pos := ending(random, 3, 3)
		passed, _ := rules.NewPosition(pos.Pieces(rules.Blue), pos.Pieces(rules.Red), pos.Turn().Other())
		if s.Solve(pos, Limits{}).Winner == pos.Turn() || s.Solve(passed, Limits{}).Winner == passed.Turn() {
			continue
		}
		zugzwangs++
		if err := claimOf(s, pos, passed.Turn(), noSearch).PlayAll(1e6); err != nil {
			t.Fatalf("%s: %v", notation.FEN(pos), err)
		}
	}
	if zugzwangs < 5 {
		t.Errorf("only %d endings were zugzwangs", zugzwangs)
	}
}

func TestLongWinsHoldAgainstSampledDefences(t *testing.T) {
	for _, threads := range []int{1, 2} {
		for _, fen := range longWins {
			pos := parse(t, fen)
			s := newSmall(threads)
			result := s.Solve(pos, Limits{})
			checkResult(t, pos, result, pos.Turn())
			sample(t, claimOf(s, pos, pos.Turn(), noSearch), 50**scale)

			lost, _ := pos.Play(result.Line[0])
			checkResult(t, lost, newSmall(threads).Solve(lost, Limits{}), pos.Turn())
			if m, ok := s.Answer(lost, Limits{}); ok {
				t.Errorf("%s: the loser is told that %v wins", fen, m)
			}
		}
	}
}

// A lemma speaks of boards that no search has seen. On random ones, the lemmas
// must still answer each other, and by induction they are then all true.
func TestLemmasHoldWhateverStandsOutsideTheirZones(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	s := newSmall(1)
	s.Solve(parse(t, longWins[0]), Limits{})
	for range 1500 {
		s.Solve(ending(random, 4, 3), Limits{})
	}
	sparse := func() uint64 { return random.Uint64() & random.Uint64() & random.Uint64() & random.Uint64() }
	tried := 0
	for _, lemma := range slices.Repeat(s.Lemmas(), 5**scale) {
		own := lemma.Pieces.Own ^ sparse()&^lemma.Zone.Own
		enemy := lemma.Pieces.Enemy ^ sparse()&^lemma.Zone.Enemy
		pos, err := rules.NewPosition(rules.SquareSet(own), rules.SquareSet(enemy), rules.Blue)
		if err != nil || pos.Over() {
			continue
		}
		tried++
		if lemma.moverWins() {
			next, err := pos.Play(lemma.Move.For(rules.Blue))
			if err != nil {
				t.Fatalf("%s: %v", notation.FEN(pos), err)
			}
			pos = next
		}
		for _, m := range pos.Moves() {
			next, _ := pos.Play(m)
			if _, ok := s.Answer(next, noSearch); !ok {
				t.Fatalf("%s matches %+v, but %v has no answer", notation.FEN(pos), lemma, m)
			}
		}
	}
	if tried < 1000 {
		t.Errorf("only %d boards were tried", tried)
	}
}

// Two positions with one hash would share a forecast. Here every forecast is spoilt, again and again.
func TestWrongForecastsForgeNoProof(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, fen := range longWins {
		pos := parse(t, fen)
		s := newSmall(1)
		s.forecasts = s.forecasts[:256]
		var result Result
		for try := 0; try < 50 && !result.Proved; try++ {
			for i := range s.forecasts {
				for slot := range passSlot + 1 {
					s.forecasts[i].dearest.costs[slot] = pack(float64(random.IntN(2)))
					s.forecasts[i].latest.costs[slot] = pack(proved)
				}
			}
			result = s.Solve(pos, Limits{Nodes: 200})
		}
		if !result.Proved {
			clear(s.forecasts)
			result = s.Solve(pos, Limits{})
		}
		checkResult(t, pos, result, pos.Turn())
		sample(t, claimOf(s, pos, pos.Turn(), noSearch), 20)
	}
}

func TestASolverThatMustForgetStillProvesAndAnswers(t *testing.T) {
	const leaves = 12
	pos := parse(t, longWins[0])
	roomy := newSmall(1)
	roomy.Solve(pos, Limits{})
	if held := len(roomy.Lemmas()); held <= 2*leaves*leafSize {
		t.Fatalf("a proof of %d lemmas need not be forgotten", held)
	}
	for _, threads := range []int{1, 2} {
		s := newSmall(threads)
		s.wins = newLemmaTree(leaves * bytesPerLeaf)
		s.losses = newLemmaTree(leaves * bytesPerLeaf)
		checkResult(t, pos, s.Solve(pos, Limits{}), pos.Turn())
		sample(t, claimOf(s, pos, pos.Turn(), Limits{}), 2)
	}
}

func TestMemoryStaysWithinItsBound(t *testing.T) {
	liveBytes := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	s := New(nnue.Narrow(), Options{MemoryMB: 1})
	before := liveBytes()
	random := rand.New(rand.NewPCG(9, 10))
	for i := range 40_000 {
		lemma := Lemma{Worth: uint8(random.IntN(10)), Plies: uint16(i)}
		lemma.Pieces = board.Board{Own: random.Uint64(), Enemy: random.Uint64()}
		lemma.Zone.Own = random.Uint64()
		s.keep(lemma)
	}
	// A third of the bound is the table of forecasts, which New has made.
	if grown := liveBytes() - before; grown > 2<<20/3 || len(s.Lemmas()) < 3000 {
		t.Errorf("%d lemmas take %d bytes", len(s.Lemmas()), grown)
	}
}

func TestSolversThatShareNoMemoryPoolAProof(t *testing.T) {
	pos := parse(t, longWins[2])
	lost, _ := pos.Play(newSmall(1).Solve(pos, Limits{}).Line[0])
	workers := []*Solver{newSmall(1), newSmall(1)}
	for i, m := range lost.Moves() {
		next, _ := lost.Play(m)
		workers[i%2].Solve(next, Limits{})
	}
	pool := newSmall(1)
	for _, worker := range workers {
		pool.Learn(worker.Lemmas())
	}
	sample(t, claimOf(pool, lost, pos.Turn(), noSearch), 50)
}

func TestLimitsEndASearchThatThenGoesOn(t *testing.T) {
	var reports []Progress
	limits := Limits{
		Report: func(p Progress) { reports = append(reports, p) },
		Stop:   func() bool { return len(reports) == 3 },
	}
	got := newSmall(1).Solve(rules.Start(), limits)
	if got.Proved || len(reports) != 3 || reports[1].Nodes == 0 || reports[2].Nodes != got.Nodes {
		t.Errorf("got %+v after %+v", got, reports)
	}

	pos := parse(t, longWins[0])
	s := newSmall(1)
	result := s.Solve(pos, Limits{Nodes: 500})
	if result.Proved || result.Nodes < 500 || result.Nodes > 600 {
		t.Fatalf("got %+v for 500 nodes", result)
	}
	for try := 0; try < 1000 && !result.Proved; try++ {
		result = s.Solve(pos, Limits{Nodes: 500})
	}
	checkResult(t, pos, result, pos.Turn())
}

func TestOneThreadRepeatsExactly(t *testing.T) {
	pos := parse(t, longWins[1])
	first := newSmall(1).Solve(pos, Limits{})
	if again := newSmall(1).Solve(pos, Limits{}); !reflect.DeepEqual(first, again) {
		t.Errorf("got %+v, then %+v", first, again)
	}
}

func TestAFinishedRoundHasAWinnerAndNoMove(t *testing.T) {
	pos := parse(t, "P6p/8/8/8/8/8/8/8 b")
	s := newSmall(1)
	checkResult(t, pos, s.Solve(pos, noSearch), rules.Blue)
	if m, ok := s.Answer(pos, Limits{}); ok {
		t.Errorf("got %v", m)
	}
}
