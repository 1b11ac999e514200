package checker

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// firstMove answers with the first legal move.
func firstMove(pos rules.Position) (rules.Move, bool) { return pos.Moves()[0], true }

func claimFor(t *testing.T, fen string, answer func(rules.Position) (rules.Move, bool)) Claim {
	t.Helper()
	pos, err := notation.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return Claim{Position: pos, Winner: rules.Blue, Answer: answer}
}

func TestOnlyATrueClaimPasses(t *testing.T) {
	const freeRun = "7p/8/8/P7/8/8/8/8 b"
	silentAfterOneDefence := func(pos rules.Position) (rules.Move, bool) {
		return pos.Moves()[0], !strings.HasPrefix(notation.FEN(pos), "8/7p/")
	}
	for _, test := range []struct {
		claim Claim
		fault string
	}{
		{claimFor(t, freeRun, firstMove), ""},
		{claimFor(t, "8/8/8/P7/8/7p/8/8 w", firstMove), "Blue loses after"},
		{claimFor(t, "8/8/8/P7/8/8/8/7p w", firstMove), "Blue loses after []"},
		{claimFor(t, freeRun, silentAfterOneDefence), "Blue has no answer to [h8h7]"},
		{claimFor(t, freeRun, func(rules.Position) (rules.Move, bool) { return rules.Move{To: 8}, true }), "with a1a2"},
	} {
		defender := RandomDefender(rand.New(rand.NewPCG(1, 2)))
		for _, err := range []error{test.claim.PlayAll(1000), test.claim.PlayAgainst(defender)} {
			if (err == nil) != (test.fault == "") || err != nil && !strings.Contains(err.Error(), test.fault) {
				t.Errorf("%s: got %v, want %q", notation.FEN(test.claim.Position), err, test.fault)
			}
		}
	}
}

func TestALargeProofIsNotCalledChecked(t *testing.T) {
	if err := claimFor(t, "7p/8/8/P7/8/8/8/8 b", firstMove).PlayAll(2); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
