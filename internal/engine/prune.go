package engine

import (
	"math/bits"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// The search's guesses about what is not worth a look, tuned by self-play.
// Scores and ratings are both in 1/128 logit.
const (
	surplusBase, surplusPerPly     = 8, 35
	deficitBase, deficitPerPly     = 65, 115
	shortfallBase, shortfallPerPly = 180, 78
	recaptureMargin                = 230

	maxDeficitDepth = 3
	minPassDepth    = 5

	// Reductions are counted in 1/256 ply.
	wholePly        = 256
	mainLineRelief  = 80
	evasionPenalty  = 170
	perRating       = 112 // for 64 of shortfall
	perRankDoubling = 82
)

// log2 returns about 16·log₂(n). Integers keep the search the same on every platform.
func log2(n int) int32 {
	whole := bits.Len(uint(n)) - 1
	return int32(16*whole + (n<<4>>whole)&15)
}

// farAhead reports whether an estimate exceeds beta by more than a search this
// deep is likely to take back.
func farAhead(surplus Score, depth int) bool {
	return int(surplus) >= surplusBase+surplusPerPly*depth
}

// farBehind reports whether only a sharp move could make up an estimate's deficit to alpha.
func farBehind(deficit Score, depth int) bool {
	return depth <= maxDeficitDepth && int(deficit) > deficitBase+deficitPerPly*depth
}

// mayPass reports whether to test the position by letting the enemy move twice.
// That proves little where zugzwang is near: with few pieces off the home row.
func (s *searcher) mayPass(n *node) bool {
	f := &s.frames[n.ply]
	return n.depth >= minPassDepth && f.estimate >= n.beta && f.arrival != board.NoMove &&
		bits.OnesCount64(f.board.Own&^board.Row1) >= 4
}

// searchPass scores a pass. A pass is no legal move, so the score is never a forced win.
func (s *searcher) searchPass(n *node) Score {
	s.pass(n.ply)
	return min(-s.search(n.ply+1, n.depth-3-n.depth/4, -n.beta, -n.alpha), maxEstimate)
}

// mayGiveUp reports whether a node may leave moves untried. While every move so
// far loses, it may not: that keeps forced scores true.
func (n *node) mayGiveUp() bool {
	return n.best > -slowestWin && n.targets == board.Anywhere && !n.exhaustive
}

// triedEnough reports whether the node has tried as many moves as its depth deserves.
func (n *node) triedEnough() bool { return n.tried >= 3+n.depth*n.depth*5/8 }

// tooUnlikely reports whether a move, rated shortfall below the best, is not
// worth trying. The further behind the mover is, the fewer moves are.
func (n *node) tooUnlikely(shortfall int32, estimate Score) bool {
	return int(shortfall)+int(min(max(n.alpha-estimate, 0), 256)) > shortfallBase+shortfallPerPly*n.depth
}

// reduction returns how many plies less the next move gets at first.
func (n *node) reduction(shortfall int32) int {
	if n.tried == 0 || n.exhaustive {
		return 0
	}
	doubt := shortfall*perRating/64 + log2(n.tried+1)*perRankDoubling/16
	reduction := doubt * (19*log2(n.depth+1) - 96) / 512 // as it is at depth 3, and more at greater depths
	if n.beta-n.alpha > 1 {
		reduction -= mainLineRelief
	}
	if n.targets != board.Anywhere {
		reduction += evasionPenalty
	}
	return int(max(reduction, 0) / wholePly)
}

// rootReduction is reduction for the first moves, which earlier iterations have ordered.
func rootReduction(depth, index int, alpha Score) int {
	if withinReach(alpha, infinite, 0, depth) || alpha <= -slowestWin {
		return 0
	}
	return int(log2(index+1) * log2(depth) * 120 / (16 * 16 * wholePly))
}
