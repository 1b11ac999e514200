package nnue

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

// randomNetwork uses every part of the shape, unlike a trained one, whose rare rows may be zero.
func randomNetwork(random *rand.Rand) *Network {
	n := &Network{Width: 2 * WidthStep, Weights: randomVector(random, Rows*2*WidthStep, 40)}
	for phase := range n.Mixes {
		for unit := range SecondWidth {
			n.Mixes[phase][unit].Bias, n.Mixes[phase][unit].Output = int16(random.IntN(400)-200), int16(random.IntN(400)-200)
		}
	}
	return n
}

func plainView(n *Network, b board.Board) []int16 {
	sums := make([]int16, n.Width)
	for _, row := range AppendContactRows(AppendRows(AppendRows([]int32{BiasRow}, OwnRows, b.Own), EnemyRows, b.Enemy), b) {
		for unit := range sums {
			sums[unit] += n.Weights[int(row)*n.Width+unit]
		}
	}
	return sums
}

func plainValue(n *Network, b board.Board) int32 {
	sums := slices.Concat(plainView(n, b), plainView(n, b.Pass()))
	var mixed int32
	for i, unit := range n.Mixes[Phase(b)] {
		if i == DoubtUnit {
			continue
		}
		mixed += max(plainProduct(plainUnits(sums), n.Weights[(SecondRows+2*i)*n.Width:])+4*int32(unit.Bias), 0) * int32(unit.Output)
	}
	return plainDot(sums, n.Weights[(ValueRows+2*Phase(b))*n.Width:])>>15 + mixed/512
}

func plainDoubt(n *Network, b board.Board) float64 {
	units := plainUnits(slices.Concat(plainView(n, b), plainView(n, b.Pass())))
	sum := plainProduct(units, n.Weights[(SecondRows+2*DoubtUnit)*n.Width:]) + 4*int32(n.Mixes[Phase(b)][DoubtUnit].Bias)
	return min(max(UsualError*math.Exp2(float64(sum)/512), 2), MaxDoubt)
}

func TestUpdatingAgreesWithStartingAfresh(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		const plies = 150
		random := rand.New(rand.NewPCG(2, 1))
		network := randomNetwork(random)
		e := NewEvaluator(network, plies)
		for range 10 {
			b := board.From(rules.Start())
			e.Start(b)
			for ply := 0; ply < plies && !b.Lost(); ply++ {
				if value, want := e.Value(ply), plainValue(network, b); value != want {
					t.Fatalf("%x is worth %d, want %d", b, value, want)
				}
				if doubt, want := float64(e.Doubt(ply)), plainDoubt(network, b); math.Abs(doubt-want) > 1+want/14 {
					t.Fatalf("%x is doubted by %v, want about %v", b, doubt, want)
				}
				var list [board.MaxMoves]board.Move
				var ratings [board.MaxMoves]int32
				moves := b.Moves(&list, board.Anywhere)
				e.Rate(ply, b, moves, &ratings)
				pick := random.IntN(len(moves))
				m := moves[pick]
				want := plainProduct(plainUnits(plainView(network, b)), network.Weights[int(PolicyRow(b, m))*network.Width:])
				if ratings[pick] != want {
					t.Fatalf("move %d of %x is rated %d, want %d", m, b, ratings[pick], want)
				}
				if random.IntN(10) == 0 {
					b = b.Pass()
					e.Advance(ply+1, b, Pass)
					continue
				}
				action := ActionOf(b, m)
				b = b.Play(m)
				e.Advance(ply+1, b, action)
			}
		}
	})
}

func TestContact(t *testing.T) {
	set := func(squares ...string) (set uint64) {
		for _, name := range squares {
			set |= 1 << (name[0] - 'a' + 8*(name[1]-'1'))
		}
		return set
	}
	var got contact
	got.read(board.Board{Own: set("c3", "d4", "h4", "a4"), Enemy: set("e5", "d5", "h5", "a6")})
	want := contact{
		ownAttacked: set("d4"), enemyAttacked: set("e5"), ownAttackedAndDefended: set("d4"),
		contested: set("b5"), blocked: set("d4", "h4"),
	}
	if got != want {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestPhaseFollowsTheFrontPieces(t *testing.T) {
	for _, test := range []struct {
		own, enemy uint64
		phase      int
	}{
		{board.Row3, board.Row6, 0},
		{board.Row1 | board.Row4, board.Row7, 4},
		{board.Row2, board.Row8 | board.Row4, 2},
		{board.Row7, board.Row2, Phases - 1},
	} {
		if got := Phase(board.Board{Own: test.own, Enemy: test.enemy}); got != test.phase {
			t.Errorf("%x against %x has phase %d, want %d", test.own, test.enemy, got, test.phase)
		}
	}
}

func BenchmarkAdvance(b *testing.B) {
	e, start := NewEvaluator(mustDecode(shippedFile(b, "wide.nnue")), 1), board.From(rules.Start())
	m := board.MoveFrom(rules.Start().Moves()[0])
	e.Start(start)
	for b.Loop() {
		e.Advance(1, start.Play(m), ActionOf(start, m))
		e.Value(1)
	}
}
