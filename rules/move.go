package rules

// Move takes a piece from one square to another.
type Move struct {
	From, To Square
}

// String returns the move as engines write it, such as "a2b3".
func (m Move) String() string { return m.From.String() + m.To.String() }

// Mirror returns the move with left and right swapped.
func (m Move) Mirror() Move { return Move{m.From ^ 7, m.To ^ 7} }

// Moves returns the legal moves, ordered by From and then by To. It is empty
// only when the round is over.
func (p Position) Moves() []Move {
	return p.appendMoves(make([]Move, 0, 3*p.pieces[p.turn].Count()))
}

func (p Position) appendMoves(moves []Move) []Move {
	if p.Over() {
		return moves
	}
	for own := p.pieces[p.turn]; own != 0; own &= own - 1 {
		lowest := own & -own
		left, straight, right := p.steps(lowest)
		for targets := left | straight | right; targets != 0; targets &= targets - 1 {
			moves = append(moves, Move{own.first(), targets.first()})
		}
	}
	return moves
}

// steps returns where these pieces of the side to move can go, by direction.
func (p Position) steps(from SquareSet) (left, straight, right SquareSet) {
	own, enemy := p.pieces[p.turn], p.pieces[p.turn.Other()]
	ahead := from.forward(p.turn)
	left = (ahead &^ fileA) >> 1 &^ own
	straight = ahead &^ (own | enemy)
	right = (ahead &^ fileH) << 1 &^ own
	return left, straight, right
}

// IsCapture reports whether a legal move takes an enemy piece.
func (p Position) IsCapture(m Move) bool { return p.pieces[p.turn.Other()].Has(m.To) }

// Play returns the position after a move. For an illegal move it returns the
// position unchanged and a [MoveError].
func (p Position) Play(m Move) (Position, error) {
	if err := p.check(m); err != nil {
		return p, err
	}
	return p.after(m), nil
}

func (p Position) after(m Move) Position {
	p.pieces[p.turn] ^= 1<<m.From | 1<<m.To
	p.turn = p.turn.Other()
	p.pieces[p.turn] &^= 1 << m.To
	return p
}

// check looks for faults in the order that helps a learner most: the piece,
// then the shape of the move, then what stands in its way.
func (p Position) check(m Move) error {
	own, enemy := p.pieces[p.turn], p.pieces[p.turn.Other()]
	ahead := m.To.Rank() - m.From.Rank()
	if p.turn == Red {
		ahead = -ahead
	}
	across := m.To.File() - m.From.File()
	switch {
	case p.Over():
		return RoundOver
	case m.From >= squareCount || m.To >= squareCount:
		return OffBoard
	case enemy.Has(m.From):
		return EnemyPiece
	case !own.Has(m.From):
		return NoPiece
	case m.From == m.To:
		return NotMoved
	case ahead < 0:
		return Backward
	case ahead == 0:
		return Sideways
	case ahead > 1 || across < -1 || across > 1:
		return TooFar
	case own.Has(m.To):
		return OwnPieceInTheWay
	case across == 0 && enemy.Has(m.To):
		return StraightCapture
	}
	return nil
}
