package board

// Race applies the rules that settle a position without a search. The board
// must not be Lost.
//
// If plies is not 0, perfect play ends the round in exactly that many: the
// mover wins if it is positive and loses if it is negative. Otherwise targets
// is Anywhere, or the enemy has a threat and every move that lands outside
// targets loses at least as fast as those that land inside.
func (b Board) Race() (plies int, targets uint64) {
	attacks := AttacksUp(b.Own)
	if b.Own&Row7 != 0 || single(b.Enemy) && attacks&b.Enemy != 0 {
		return 1, 0
	}
	if arrivals := b.Enemy & Row2; arrivals != 0 {
		if !single(arrivals) || attacks&arrivals == 0 {
			return -2, 0
		}
		return 0, arrivals
	}
	reach := (attacks | b.Own<<8&^b.Enemy) &^ b.Own
	if reach&Row7&^AttacksDown(b.Enemy&Row8) != 0 {
		return 3, 0
	}

	// The enemy threatens the same three-ply win. A lone piece is left to the
	// search, because it may be captured sooner than that.
	near := b.Enemy & Row3
	entries := (AttacksDown(near) | near>>8&^b.Own) &^ AttacksUp(b.Own&Row1)
	if entries == 0 || single(b.Own) {
		return 0, Anywhere
	}
	runners := near & (AttacksUp(entries) | entries<<8)
	targets = reach & (runners | entries | Row7) // capture, block, or threaten sooner
	if targets == 0 {
		return -4, 0
	}
	return 0, targets
}

func single(pieces uint64) bool { return pieces&(pieces-1) == 0 }
