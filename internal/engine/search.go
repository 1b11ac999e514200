package engine

import "github.com/breakthrough/breakthrough/internal/engine/board"

// node is one call of search.
type node struct {
	ply, depth  int
	alpha, beta Score
	targets     uint64
	hash        uint64
	hashMove    board.Move
	// exhaustive is set when the window asks only how fast a forced result
	// comes and depth is enough to answer exactly; nothing is then skipped.
	exhaustive bool
}

// search returns the value of the board at ply, or a bound on it if that lies
// outside the window. Its return value means nothing once s.stopped is set.
func (s *searcher) search(ply, depth int, alpha, beta Score) Score {
	if depth <= 0 {
		return s.quiesce(ply, alpha, beta)
	}
	f := &s.frames[ply]
	plies, targets := f.board.Race()
	if plies != 0 {
		return raceScore(plies, ply)
	}
	// The race rules have ruled out a win in one ply and, as a rule, more; no
	// line can do better than these.
	if fastest := raceScore(3, ply); alpha >= fastest {
		return fastest
	}
	if fastest := raceScore(-2, ply); beta <= fastest {
		return fastest
	}
	if ply >= maxPly {
		return s.evaluate(ply)
	}

	n := node{ply: ply, depth: depth, alpha: alpha, beta: beta, targets: targets, hash: f.board.Hash()}
	n.exhaustive = withinReach(alpha, beta, ply, depth)
	known := s.table.find(n.hash)
	n.hashMove = known.move()
	scouting := beta-alpha == 1
	if scouting && n.answeredBy(known) {
		return known.score(ply)
	}
	s.evaluate(ply)
	if scouting && targets == board.Anywhere && !beta.decisive() {
		if score, ok := s.cutEarly(&n); ok {
			return score
		}
	}
	return s.searchMoves(&n)
}

// withinReach reports whether the window is about a forced result that lies
// within depth plies, or the few more that the race rules see.
func withinReach(alpha, beta Score, ply, depth int) bool {
	const raceSight = 2
	return alpha >= slowestWin && alpha.plies()-ply <= depth+raceSight ||
		beta <= -slowestWin && beta.plies()-ply <= depth+raceSight
}

// answeredBy reports whether a table entry makes this search needless.
func (n *node) answeredBy(known entry) bool {
	score, kind := known.score(n.ply), known.bound()
	if !(kind&atLeast != 0 && score >= n.beta || kind&atMost != 0 && score <= n.alpha) {
		return false
	}
	proven := kind&atLeast != 0 && score >= slowestWin && score >= n.beta ||
		kind&atMost != 0 && score <= -slowestWin && score <= n.alpha
	return proven || known.depth() >= n.depth && (!n.exhaustive || score.decisive())
}

// searchMoves tries the table's move, then the others in the policy's order.
func (s *searcher) searchMoves(n *node) Score {
	f := &s.frames[n.ply]
	moves := f.board.Moves(&f.moves, n.targets)
	rated := 0
	if f.putFirst(n.hashMove, moves) {
		rated = 1
	}
	depth := n.depth - 1
	if len(moves) == 1 {
		rated, depth = 1, n.depth // a forced move costs no depth
	}

	best, bestMove, alpha := -infinite, n.hashMove, n.alpha
	var topRating int32
	for i := range moves {
		if i == rated { // only now, because the table's move often ends the search
			topRating = s.rate(n.ply, moves)
		}
		reduction := 0
		if i >= rated {
			f.bringBestForward(i, len(moves))
		}
		if i > 0 && !n.exhaustive {
			shortfall := topRating - f.ratings[i]
			// While every move so far loses, all are tried: forced scores stay true.
			if best > -slowestWin && s.hopeless(n, i, shortfall, alpha) {
				break
			}
			reduction = s.reduction(n, i, shortfall)
		}
		s.play(n.ply, moves[i])
		score := s.searchMove(n.ply, i, depth, reduction, alpha, n.beta)
		if s.stopped {
			return 0
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, moves[i]
			f.line.set(bestMove, &s.frames[n.ply+1].line)
			if score >= n.beta {
				s.history.reward(n.ply, f.arrival, moves[:i+1], n.depth)
				break
			}
		}
	}
	return s.remember(n, best, bestMove)
}

// searchMove scores the move just played, the index-th tried at ply. All but
// the first must beat alpha in a cheap search before they get a full one.
func (s *searcher) searchMove(ply, index, depth, reduction int, alpha, beta Score) Score {
	if index > 0 {
		score := -s.search(ply+1, depth-reduction, -alpha-1, -alpha)
		if score > alpha && reduction > 0 && depth > 0 {
			score = -s.search(ply+1, depth, -alpha-1, -alpha)
		}
		if score <= alpha || beta-alpha == 1 {
			return score
		}
	}
	return -s.search(ply+1, depth, -beta, -alpha)
}

// remember stores a node's result and returns it.
func (s *searcher) remember(n *node, best Score, bestMove board.Move) Score {
	kind := exactly
	switch {
	case best >= n.beta:
		kind = atLeast
	case best <= n.alpha:
		kind = atMost
	}
	// "No win this fast" is a fact, unlike the estimate that came with it. Stored
	// in that form, it can answer the next exhaustive search.
	stored := best
	if n.exhaustive && !best.decisive() && kind != exactly {
		stored = min(max(best, n.alpha), n.beta)
	}
	s.table.store(n.hash, bestMove, stored, kind, n.depth, n.ply)
	return best
}
