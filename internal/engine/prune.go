package engine

import (
	"math/bits"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

const (
	maxDeficitDepth = 3
	minPassDepth    = 5
	// wholePly is the unit of reductions.
	wholePly = 256
)

// log2 returns about 16·log₂(n). Integers keep the search the same on every platform.
func log2(n int) int32 {
	whole := bits.Len(uint(n)) - 1
	return int32(16*whole + (n<<4>>whole)&15)
}

// correctByTable improves an estimate with what an earlier search of the board has found, however shallow.
func (s *searcher) correctByTable(ply int, estimate Score) Score {
	known := s.table.find(s.frames[ply].hash)
	score := known.score(ply)
	contradicts := score > estimate && known.bound()&atLeast != 0 || score < estimate && known.bound()&atMost != 0
	if !contradicts || score.decisive() {
		return estimate
	}
	// Tuning may nudge the share above the whole, which could otherwise make a forced score.
	return estimate + (score-estimate)*Score(min(s.margins.TableShare, 128))>>7
}

// farAhead reports whether an estimate exceeds beta by more than a search this
// deep is likely to take back.
func (m *Margins) farAhead(surplus Score, depth int, doubt int32) bool {
	fixed := m.SurplusBase + m.SurplusPerPly*int32(depth)
	doubts := m.SurplusDoubt + m.SurplusDoubtPerPly*int32(depth-1)
	return int32(surplus) >= fixed+doubt*doubts>>7
}

// farBehind reports whether only a sharp move could make up an estimate's deficit to alpha.
func (m *Margins) farBehind(deficit Score, depth int, doubt int32) bool {
	fixed := m.DeficitBase + m.DeficitPerPly*int32(depth)
	doubts := m.DeficitDoubt + m.DeficitDoubtPerPly*int32(depth-1)
	return depth <= maxDeficitDepth && int32(deficit) > fixed+doubt*doubts>>7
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
func (m *Margins) triedEnough(n *node) bool {
	return n.tried >= (int(m.MovesBase)+n.depth*n.depth*int(m.MovesPerSquaredPly))>>6
}

// tooUnlikely reports whether a move, rated shortfall below the best, is not
// worth trying. The further behind the mover is, the fewer moves are.
func (m *Margins) tooUnlikely(n *node, shortfall int32) bool {
	return shortfall+n.behind > m.ShortfallBase+m.ShortfallPerPly*int32(n.depth)
}

// reduction returns how much less depth the next move gets at first, in 1/wholePly.
func (m *Margins) reduction(n *node, shortfall int32) int32 {
	if n.tried == 0 || n.exhaustive {
		return 0
	}
	// The factor for the depth is 1 at depth 3, and grows from there.
	byDepth := 19*log2(n.depth+1) - 96
	unlikely := shortfall*m.PerRating/64 + log2(n.tried+1)*m.PerRankDoubling/16
	reduction := unlikely * byDepth / 512
	reduction += n.behind * m.PerBehind / 64
	if n.beta-n.alpha > 1 {
		reduction -= m.MainLineRelief
	}
	if n.targets != board.Anywhere {
		reduction += m.EvasionPenalty
	}
	return reduction
}

// reductionByEstimate returns what to add to the reduction of the move just played.
// It grows with how far the move's own estimate lies below the window, counted in doubts,
// and is negative if the estimate lies above.
func (s *searcher) reductionByEstimate(n *node, depth int) int32 {
	const (
		leastDoubt = 8
		least      = -2 * wholePly
		most       = 5 * wholePly
	)
	m := &s.margins
	next := &s.frames[n.ply+1]
	if plies, _ := next.board.Race(); plies != 0 {
		return 0
	}
	gap := int32(n.alpha + s.evaluate(n.ply+1))
	if gap < 0 && m.PerHope > 0 {
		return max(gap*m.PerHope/(next.doubt+leastDoubt), least)
	}
	gap = max(gap+next.doubt*m.EstimateSuspicion>>7, 0)
	return min(gap*m.PerEstimate/(next.doubt+leastDoubt), most) * (32 + m.EstimatePerPly*int32(depth)) / 64
}

// goesHalfway reports whether a move that beat alpha with this many plies
// less should be searched with half of them back before it gets them all.
func (m *Margins) goesHalfway(depth, reduction int) bool {
	return m.HalfwayFrom > 0 && reduction*wholePly >= int(m.HalfwayFrom) && depth > 2
}

// rootReduction is reduction for the first moves, which earlier iterations have ordered.
func (m *Margins) rootReduction(depth, index int, shortfall int32, alpha Score) int {
	if withinReach(alpha, infinite, 0, depth) || alpha <= -slowestWin {
		return 0
	}
	return int((log2(index+1)*m.AtRoot/16 + shortfall*m.RootPerRating/64) * log2(depth) / (16 * wholePly))
}
