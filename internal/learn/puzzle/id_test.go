package puzzle

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// The first release had 630 puzzles. This is the SHA-256 of the IDs that it gave them, a line each.
const (
	releasedCount = 630
	releasedIDs   = "d1ce7c15a31e47250a612b6187204acc9d207583755605b2dd707bf1b8427b46"
)

func TestReleasedPuzzlesKeepTheirIDs(t *testing.T) {
	sum := sha256.New()
	for _, p := range all(t)[:releasedCount] {
		fmt.Fprintln(sum, p.ID)
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != releasedIDs {
		t.Errorf("the IDs have the sum %s", got)
	}
	if !strings.HasPrefix(shipped, idColumn) {
		t.Error("the shipped file has no id column")
	}
}

func TestAFileWithoutIDsGetsTheReleasedOnes(t *testing.T) {
	released := all(t)[:releasedCount]
	text := released.File(false)
	if set, err := Parse(text); err != nil || !strings.HasPrefix(text, header) || !slices.Equal(set, released) {
		t.Errorf("got %d puzzles, %v", len(set), err)
	}
}

func TestAWrittenIDIsKept(t *testing.T) {
	p := all(t)[0]
	p.ID = "0000abcd"
	if set, err := Parse(Set{p}.File(true)); err != nil || set[0] != p {
		t.Errorf("got %v, %v", set, err)
	}
}
