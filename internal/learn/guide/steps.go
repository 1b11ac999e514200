package guide

import (
	_ "embed"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

//go:embed steps.json
var stepsFile string

// Steps returns the try-it steps, one for each rule, in the guide's order. It
// panics at a misspelt field, which any test then shows.
var Steps = sync.OnceValue(func() (steps []Step) {
	decoder := json.NewDecoder(strings.NewReader(stepsFile))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&steps); err != nil {
		panic("guide: " + err.Error())
	}
	return steps
})

// Step lets the reader try one rule, in one move.
type Step struct {
	Exercise
	// Done follows one of the answers, and NotYet any other legal move.
	Done   Phrase `json:"done"`
	NotYet Phrase `json:"notYet,omitempty"`
}

// FindStep returns the step with an ID.
func FindStep(id string) (Step, bool) {
	i := slices.IndexFunc(Steps(), func(s Step) bool { return s.ID == id })
	if i < 0 {
		return Step{}, false
	}
	return Steps()[i], true
}

// Try plays a move by the real rules, and says whether it is what the step asks
// for. An illegal move gives a [rules.MoveError].
func (s Step) Try(m rules.Move) (done bool, says message.Message, err error) {
	if _, err := s.Position().Play(m); err != nil {
		return false, message.Message{}, err
	}
	if slices.Contains(s.Answers, m.String()) {
		return true, s.Done.Message(), nil
	}
	return false, s.NotYet.Message(), nil
}
