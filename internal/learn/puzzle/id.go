package puzzle

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// NewID names a puzzle that has no ID yet: one that was just mined, or is in a
// file with no id column. A position gets the same name as its mirror image,
// and as itself with the colours swapped.
func NewID(pos rules.Position) string {
	return fmt.Sprintf("%08x", min(digest(pos), digest(pos.Mirror())))
}

// digest must never change: it gives a file with no id column the same IDs in every release.
func digest(pos rules.Position) uint32 {
	own, enemy := uint64(pos.Pieces(pos.Turn())), uint64(pos.Pieces(pos.Turn().Other()))
	if pos.Turn() == rules.Red {
		own, enemy = bits.ReverseBytes64(own), bits.ReverseBytes64(enemy)
	}
	mixed := (own ^ own>>31) * 0x9e3779b97f4a7c15
	mixed = (mixed ^ mixed>>29 ^ enemy) * 0xbf58476d1ce4e5b9
	mixed = (mixed ^ mixed>>32) * 0x94d049bb133111eb
	return uint32(mixed ^ mixed>>31)
}

// isID keeps IDs safe in an address, where "daily" has a meaning of its own.
func isID(text string) bool { return len(text) == 8 && strings.Trim(text, "0123456789abcdef") == "" }
