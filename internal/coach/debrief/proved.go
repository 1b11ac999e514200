package debrief

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
)

// proved says what a deep review has proved: the loser's last win, if there was one, and from when the game was lost.
func (s story) proved() []Point {
	if !s.review.Deep {
		return []Point{}
	}
	who, end := s.who(s.loser), len(s.moves)
	if s.review.After(end).IsWonBy(s.loser) {
		return []Point{point(message.New("coach.proof.won-at-end", message.Values{"who": who}), end)}
	}
	var points []Point
	if lastWin, found := s.lastWin(); found {
		points = append(points, lastWin)
	}
	lostFrom := end + 1
	for lostFrom > 0 && s.review.After(lostFrom-1).IsWonBy(s.loser.Other()) {
		lostFrom--
	}
	switch {
	case lostFrom > end:
		return append(points, point(message.New("coach.proof.open-at-end", nil), end))
	case lostFrom == 0:
		return append(points, point(message.New("coach.proof.lost-from-start", message.Values{"who": who}), 0))
	}
	m := s.move(lostFrom)
	if len(points) > 0 && points[0].Ply == lostFrom {
		return append(points, pointAt(message.New("coach.proof.lost-since", message.Values{"played": m.Text}), m))
	}
	return append(points, pointAt(message.New("coach.proof.lost-from", message.Values{"who": who, "number": m.Number, "played": m.Text}), m))
}

// lastWin names the loser's last proven win. The move played is said to throw it away only if what it leaves is a proven loss.
func (s story) lastWin() (Point, bool) {
	for _, ply := range slices.Backward(s.losersMoves(1)) {
		m, before := s.move(ply), s.positions[ply-1]
		if m.Win == "" {
			continue
		}
		who := s.who(s.loser)
		better := notation.MoveText(before, review.Replay(before, []string{m.Win})[0])
		if m.IsWonBy(s.loser.Other()) {
			return pointAt(message.New("coach.proof.threw", message.Values{"who": who, "number": m.Number, "played": m.Text, "better": better}), m), true
		}
		return pointAt(message.New("coach.proof.last-win", message.Values{"who": who, "number": m.Number, "better": better}), m), true
	}
	return Point{}, false
}
