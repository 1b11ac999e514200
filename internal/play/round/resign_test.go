package round

import (
	"errors"
	"testing"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

func TestEitherOfTwoPlayersResignsWhoeverIsToMove(t *testing.T) {
	for _, side := range []rules.Side{rules.Blue, rules.Red} {
		s := act(t, NewSession(), "friend a2a3")
		must(t, s.ResignAs(record.Side(side)))
		if want := (record.Ending{Winner: record.Side(side.Other()), By: record.Resignation}); s.Round().Ending != want {
			t.Errorf("%v resigned: got %+v", side, s.Round().Ending)
		}
	}
}

func TestNobodyResignsForTheComputer(t *testing.T) {
	s := act(t, NewSession(), "a2a3")
	if err := s.ResignAs(record.Side(rules.Red)); !errors.Is(err, NotYourSide) || s.Round().Over() {
		t.Errorf("got %v, and the ending %+v", err, s.Round().Ending)
	}
}
