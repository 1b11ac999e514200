package guide_test

import (
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/learn/guide"
	"github.com/breakthrough/breakthrough/internal/words"
)

func TestEveryExerciseHasItsOwnIDAndAllItsWords(t *testing.T) {
	seen := map[string]bool{}
	for _, e := range guide.Steps() {
		address := "rule-" + e.ID
		if seen[address] {
			t.Errorf("%s comes twice", address)
		}
		seen[address] = true
		phrases := slices.Concat(e.Idea, []guide.Phrase{e.Title, e.Task})
		if e.Marked != "" {
			phrases = append(phrases, e.MarkedAs)
		}
		for _, phrase := range phrases {
			if _, err := words.Format(phrase.Message()); err != nil {
				t.Errorf("%s: %v", address, err)
			}
		}
	}
}
