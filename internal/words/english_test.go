package words

import (
	"fmt"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

var ruleErrors = []error{
	rules.RoundOver, rules.OffBoard, rules.NoPiece, rules.EnemyPiece, rules.NotMoved, rules.Backward, rules.Sideways,
	rules.TooFar, rules.OwnPieceInTheWay, rules.StraightCapture,
	rules.UnknownSide, rules.SharedSquare, rules.EmptyBoard, rules.TooManyBlue, rules.TooManyRed, rules.BothHaveWon,
}

func TestTheCatalogueSaysWhatTheRulesSay(t *testing.T) {
	for _, err := range ruleErrors {
		if got := English(message.Of(fmt.Errorf("wrapped: %w", err))); got != err.Error() {
			t.Errorf("got %q, want %q", got, err)
		}
	}
	count := 0
	for id := range Catalogue() {
		if strings.HasPrefix(id, "rules.") {
			count++
		}
	}
	if count != len(ruleErrors) {
		t.Errorf("the catalogue has %d reasons, and the rules %d", count, len(ruleErrors))
	}
}

func TestLists(t *testing.T) {
	for _, c := range []struct {
		items       []string
		style, want string
	}{{[]string{"a2"}, "", "a2"}, {[]string{"a2", "c2", "e2"}, "", "a2, c2 and e2"}, {[]string{"a2", "c2"}, " or", "a2 or c2"}} {
		if got := list(c.items, "en", &c.style); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAWrappedMessageIsWordedInPlace(t *testing.T) {
	err := fmt.Errorf("games.txt: %w", message.New("error.unexpected", message.Values{"detail": message.Of(rules.Backward)}))
	if got := Explain(err); !strings.HasPrefix(got, "games.txt: ") || !strings.Contains(got, rules.Backward.Error()) {
		t.Errorf("got %q", got)
	}
}
