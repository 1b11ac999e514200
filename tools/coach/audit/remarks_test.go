package audit

import (
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/words/message"
)

// Each moment must come up, be true when it does, and be false at some other moment.
func TestRemarksAreTrueAndTheirCheckersCanFail(t *testing.T) {
	t.Parallel()
	a := New()
	var meetings []*meeting
	said := map[string]bool{}
	a.overhear = func(s scene, line message.Message) {
		meetings = append(meetings, s.meeting)
		said[strings.Split(line.ID, ".")[1]] = true
	}
	for seed := range uint64(40) {
		a.Remarks(BeginnersGame(seed), seed)
	}
	if len(a.Faults) > 0 {
		t.Error(strings.Join(a.Faults, "\n"))
	}
	for moment, holds := range momentFacts {
		objects := false
		for _, m := range meetings {
			objects = objects || len(m.Moves) >= 2 && !holds(m)
		}
		if !said[moment] || !objects {
			t.Errorf("%s: said %v, ever false %v", moment, said[moment], objects)
		}
	}
}
