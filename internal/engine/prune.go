package engine

import (
	"math/bits"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// tuning holds the search's guesses about what is not worth a look. Margins
// are in score units, and ratings in the policy's.
type tuning struct {
	captureMargin                            int32
	sideHistory, replyHistory                int32
	surplusBase, surplusPerPly               int32
	passDepth, passReduction                 int32
	shortfallBase, shortfallPerPly           int32
	deficitWeight                            int32
	countBase                                int32
	reduceByRating, reduceByRank, reduceBase int32
	rootReduce                               int32
}

var defaultTuning = tuning{
	captureMargin: 100,
	sideHistory:   128, replyHistory: 128,
	surplusBase: 20, surplusPerPly: 50,
	passDepth: 3, passReduction: 3,
	shortfallBase: 140, shortfallPerPly: 100,
	deficitWeight:  64,
	countBase:      3,
	reduceByRating: 64, reduceByRank: 64, reduceBase: 0,
	rootReduce: 96,
}

// log2 returns about 16·log₂(n). Integers keep the search the same on every platform.
func log2(n int) int32 {
	whole := bits.Len(uint(n)) - 1
	return int32(16*whole + (n<<4>>whole)&15)
}

// cutEarly reports a score of at least beta if the position is so good that
// its moves need no search. The score is never a forced one.
func (s *searcher) cutEarly(n *node) (Score, bool) {
	f := &s.frames[n.ply]
	surplus := int32(f.estimate - n.beta)
	if surplus >= s.tune.surplusBase+s.tune.surplusPerPly*int32(n.depth) {
		return (f.estimate + n.beta) / 2, true
	}
	// Passing proves little where zugzwang is near: with few pieces off the home row.
	if surplus < 0 || n.depth < int(s.tune.passDepth) || f.arrival == board.NoMove ||
		bits.OnesCount64(f.board.Own&^board.Row1) < 4 {
		return 0, false
	}
	s.pass(n.ply)
	score := -s.search(n.ply+1, n.depth-int(s.tune.passReduction)-n.depth/4, -n.beta, -n.alpha)
	return min(score, maxEstimate), score >= n.beta
}

// hopeless reports whether to give up on the index-th move and all after it.
// Its rating falls short of the best move's by shortfall.
func (s *searcher) hopeless(n *node, index int, shortfall int32, alpha Score) bool {
	if n.targets != board.Anywhere {
		return false
	}
	depth := int32(n.depth)
	deficit := min(max(int32(alpha-s.frames[n.ply].estimate), 0), 256)
	return shortfall+deficit*s.tune.deficitWeight/64 > s.tune.shortfallBase+s.tune.shortfallPerPly*depth ||
		int32(index) >= s.tune.countBase+depth*depth
}

// reduction returns how many plies less the index-th move gets at first.
func (s *searcher) reduction(n *node, index int, shortfall int32) int {
	doubt := shortfall*s.tune.reduceByRating/64 + log2(index+1)*s.tune.reduceByRank/16
	plies := (doubt*log2(n.depth+1)/32 + s.tune.reduceBase) / 256
	if n.beta-n.alpha > 1 {
		plies--
	}
	return int(max(plies, 0))
}

func (s *searcher) rootReduction(depth, index int, alpha Score) int {
	if withinReach(alpha, infinite, 0, depth) || alpha <= -slowestWin {
		return 0
	}
	return int(log2(index+1) * log2(depth) * s.tune.rootReduce / (256 * 256))
}
