package nnue

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

func plainView(n *Network, b board.Board) []int16 {
	sums := make([]int16, n.Width)
	for _, row := range InputRows(nil, b) {
		for unit := range sums {
			sums[unit] += n.Weights[int(row)*n.Width+unit]
		}
	}
	return sums
}

func plainValue(n *Network, b board.Board) int32 {
	head := n.Weights[int(ValueRow(b))*n.Width:]
	return (plainDot(plainView(n, b), head) + plainDot(plainView(n, b.Pass()), head[n.Width:])) >> outputShift
}

func TestUpdatingAgreesWithStartingAfresh(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		const plies = 150
		network, random := Shipped(), rand.New(rand.NewPCG(2, 1))
		e := NewEvaluator(network, plies)
		for range 10 {
			b := board.From(rules.Start())
			value := e.Start(b)
			for ply := 0; ply < plies && !b.Lost(); ply++ {
				if want := plainValue(network, b); value != want {
					t.Fatalf("%x is worth %d, want %d", b, value, want)
				}
				var list [board.MaxMoves]board.Move
				var ratings [board.MaxMoves]int32
				moves := b.Moves(&list, board.Anywhere)
				e.Rate(ply, b, moves, &ratings)
				pick := random.IntN(len(moves))
				m := moves[pick]
				want := plainRating(plainView(network, b), e.policy[int(ActionOf(b, m))*network.Width:])
				if ratings[pick] != want {
					t.Fatalf("move %d of %x is rated %d, want %d", m, b, ratings[pick], want)
				}
				if random.IntN(10) == 0 {
					b = b.Pass()
					value = e.Advance(ply+1, b, Pass)
					continue
				}
				action := ActionOf(b, m)
				b = b.Play(m)
				value = e.Advance(ply+1, b, action)
			}
		}
	})
}

func TestRoundingToBytesBarelyChangesThePolicy(t *testing.T) {
	network, random := Shipped(), rand.New(rand.NewPCG(2, 2))
	e, b := NewEvaluator(network, 0), board.From(rules.Start())
	for range 20 {
		var list [board.MaxMoves]board.Move
		var ratings [board.MaxMoves]int32
		moves := b.Moves(&list, board.Anywhere)
		e.Start(b)
		e.Rate(0, b, moves, &ratings)
		// Only differences between ratings count, so an error that all share is none.
		var sum, squares float64
		for i, m := range moves {
			exact := plainDot(plainView(network, b), network.Weights[int(PolicyRow(b, m))*network.Width:]) >> outputShift
			miss := float64(ratings[i]-exact) / HeadScale
			sum, squares = sum+miss, squares+miss*miss
		}
		count := float64(len(moves))
		if spread := math.Sqrt(squares/count - sum*sum/count/count); spread > 0.2 {
			t.Errorf("the ratings of %x are off by %.2f logit", b, spread)
		}
		b = b.Play(moves[random.IntN(len(moves))])
	}
}

func TestPhaseFollowsTheFrontPieces(t *testing.T) {
	for _, test := range []struct {
		own, enemy uint64
		phase      int32
	}{
		{board.Row3, board.Row6, 0},
		{board.Row1 | board.Row4, board.Row7, 4},
		{board.Row2, board.Row8 | board.Row4, 2},
		{board.Row7, board.Row2, Phases - 1},
	} {
		if got := ValueRow(board.Board{Own: test.own, Enemy: test.enemy}); got != ValueRows+2*test.phase {
			t.Errorf("%x against %x has row %d, want that of phase %d", test.own, test.enemy, got, test.phase)
		}
	}
}

func BenchmarkAdvance(b *testing.B) {
	e, start := NewEvaluator(Shipped(), 1), board.From(rules.Start())
	m := board.MoveFrom(rules.Start().Moves()[0])
	e.Start(start)
	for b.Loop() {
		e.Advance(1, start.Play(m), ActionOf(start, m))
	}
}
