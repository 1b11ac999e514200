package audit

import (
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/learn/badge"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

func TestEveryBadgeIsGivenExactlyWhereItIsDeserved(t *testing.T) {
	checks := NewBadges()
	for seed := range uint64(60) {
		checks.Game(BadgeGame(seed))
		checks.Log(BadgeLog(seed))
	}
	if faults := checks.Faults(); len(faults) > 0 {
		t.Error(strings.Join(faults, "\n"))
	}
}

func TestEveryBadgeHasWordsOfItsOwn(t *testing.T) {
	seen := map[string]badge.ID{}
	for _, id := range badge.All {
		values := message.Values{"badge": string(id)}
		for _, said := range []message.Message{message.New("badge.name", values), message.New("badge.how", values)} {
			text := words.English(said)
			if other, taken := seen[text]; taken {
				t.Errorf("%s and %s both say %q", other, id, text)
			}
			seen[text] = id
		}
	}
}

// BenchmarkExaminingAWin tries every badge, which the page does once for each round that is won.
func BenchmarkExaminingAWin(b *testing.B) {
	var games [][]rules.Move
	for seed := range uint64(200) {
		games = append(games, BadgeGame(seed))
	}
	prover := proof.New(1)
	for i := 0; b.Loop(); i++ {
		prover.Clear()
		win, _ := badge.Replay(games[i%len(games)], prover)
		for _, id := range badge.All {
			win.Earns(id)
		}
	}
}
