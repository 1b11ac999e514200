package engine

// answeredBy reports whether a table entry makes a scouting search needless.
// A proven result does so at any depth.
func (n *node) answeredBy(known entry) bool {
	score, kind := known.score(n.ply), known.bound()
	// Only one exhaustive search can answer for another.
	deepEnough := known.depth() >= n.depth && (!n.exhaustive || score.inReach(n.ply, known.depth()))
	if score >= n.beta {
		return kind&atLeast != 0 && (deepEnough || score >= slowestWin)
	}
	return kind&atMost != 0 && (deepEnough || score <= -slowestWin)
}

// remember stores a node's result; alpha is as it was before the moves raised it.
func (s *searcher) remember(n *node, alpha Score) {
	kind, score := exactly, n.best
	switch {
	case score >= n.beta:
		kind = atLeast
	case score <= alpha:
		kind = atMost
	// A search that skips moves can prove a result, but not that nothing is faster.
	case !n.exhaustive && score >= slowestWin:
		kind = atLeast
	case !n.exhaustive && score <= -slowestWin:
		kind = atMost
	}
	// "No win this fast" is a fact, unlike the score that came with it. Stored
	// in that form, it can answer the next exhaustive search.
	if proven := kind == atLeast && score >= slowestWin || kind == atMost && score <= -slowestWin; n.exhaustive && !proven {
		score = min(max(score, alpha), n.beta)
	}
	s.table.store(n.hash, n.bestMove, score, kind, n.depth, n.ply)
}
