package nnue

import "github.com/breakthrough/breakthrough/internal/engine/board"

// The planes of a contact.
const (
	ownAttacked = iota
	enemyAttacked
	ownAttackedAndDefended
	enemyAttackedAndDefended
	contested // empty, and attacked by both sides
	blocked   // an own piece with an enemy straight ahead
	planes

	contacts = 64 * planes
)

// contact is where the two sides meet, a set of squares for each plane. A
// hidden layer could work it out from the pieces, but would spend most of its units on that.
type contact [planes]uint64

func (c *contact) read(b board.Board) {
	ours, theirs := board.AttacksUp(b.Own), board.AttacksDown(b.Enemy)
	both := ours & theirs
	c[ownAttacked] = b.Own & theirs
	c[enemyAttacked] = b.Enemy & ours
	c[ownAttackedAndDefended] = b.Own & both
	c[enemyAttackedAndDefended] = b.Enemy & both
	c[contested] = both &^ (b.Own | b.Enemy)
	c[blocked] = b.Own & (b.Enemy >> 8)
}

// AppendContactRows appends the rows that the contact adds to the mover's view.
func AppendContactRows(rows []int32, b board.Board) []int32 {
	var c contact
	c.read(b)
	for plane, set := range c {
		rows = AppendRows(rows, ContactRows+64*int32(plane), set)
	}
	return rows
}

// turned returns the input row that says the same in the other side's view.
func turned(row int) int {
	if row >= ContactRows+64*blocked {
		return row&^63 | (row+8)&63 ^ 56 // the piece that blocks is blocked too
	}
	if row >= ContactRows+64*contested {
		return row ^ 56
	}
	return row ^ 64 ^ 56 // the planes before these are pairs of own and enemy
}
