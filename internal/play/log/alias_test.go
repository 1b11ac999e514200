package log

import (
	"slices"
	"testing"
)

func TestNamesBelongToAPlayerAndFollowTheLog(t *testing.T) {
	h := Head{Source: "here"}
	for i, alias := range []Alias{{Name: "Ann"}, {Name: "annie"}, {Name: "ANNIE"}, {Name: "ann", Dropped: true}} {
		h.Note(Event{Alias: &alias}, int64(i))
	}
	if got := h.Totals().Aliases; !slices.Equal(got, []string{"ANNIE"}) {
		t.Errorf("the first player has %q", got)
	}
	ben, _ := h.AddPlayer("Ben", "", 10)
	if _, err := h.Choose(ben, 11); err != nil || h.Totals().Aliases != nil {
		t.Errorf("Ben has %q: %v", h.Totals().Aliases, err)
	}
}
