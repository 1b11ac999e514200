package rules_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/breakthrough/breakthrough/internal/testkit/rulestest"
	"github.com/breakthrough/breakthrough/rules"
)

func square(name string) rules.Square {
	return rules.Square((name[1]-'1')*8 + name[0] - 'a')
}

func move(text string) rules.Move {
	return rules.Move{From: square(text[:2]), To: square(text[2:])}
}

const skirmish = `
	. . . . . . . .
	. . . . . . . .
	. . . . . . . .
	R . . R R . . R
	B . . B . . . .
	. . B . . . . .
	. . . . . . . .
	. . . . . . . .`

func TestMoves(t *testing.T) {
	for turn, want := range map[rules.Side]string{
		rules.Blue: "[c3b4 c3c4 a4b5 d4c5 d4e5]",
		rules.Red:  "[a5b4 d5c4 d5e4 e5d4 e5e4 e5f4 h5g4 h5h4]",
	} {
		if got := fmt.Sprint(rulestest.Diagram(t, turn, skirmish).Moves()); got != want {
			t.Errorf("%v has %s, want %s", turn, got, want)
		}
	}
}

func TestCapture(t *testing.T) {
	pos := rulestest.Diagram(t, rules.Blue, skirmish)
	want := rulestest.Diagram(t, rules.Red, `
		. . . . . . . .
		. . . . . . . .
		. . . . . . . .
		R . . R B . . R
		B . . . . . . .
		. . B . . . . .
		. . . . . . . .
		. . . . . . . .`)
	if got, err := pos.Play(move("d4e5")); got != want || err != nil {
		t.Errorf("d4e5 gives %v, %v; want %v", got, err, want)
	}
	if !pos.IsCapture(move("d4e5")) || pos.IsCapture(move("d4c5")) {
		t.Error("d4e5 captures, and d4c5 does not")
	}
}

func TestIllegalMoveGetsItsReason(t *testing.T) {
	for _, test := range []struct {
		turn rules.Side
		move string
		want rules.MoveError
	}{
		{rules.Blue, "d4d9", rules.OffBoard},
		{rules.Blue, "f2f3", rules.NoPiece},
		{rules.Blue, "e5e4", rules.EnemyPiece},
		{rules.Blue, "d4d4", rules.NotMoved},
		{rules.Blue, "d4d3", rules.Backward},
		{rules.Blue, "d4e4", rules.Sideways},
		{rules.Blue, "c3c5", rules.TooFar},
		{rules.Blue, "d4f5", rules.TooFar},
		{rules.Blue, "a4h5", rules.TooFar},
		{rules.Blue, "c3d4", rules.OwnPieceInTheWay},
		{rules.Blue, "d4d5", rules.StraightCapture},
		{rules.Red, "d4c5", rules.EnemyPiece},
		{rules.Red, "e5e6", rules.Backward},
		{rules.Red, "h5a4", rules.TooFar},
		{rules.Red, "a5a4", rules.StraightCapture},
	} {
		pos := rulestest.Diagram(t, test.turn, skirmish)
		got, err := pos.Play(move(test.move))
		if !errors.Is(err, test.want) || got != pos {
			t.Errorf("%v %s: got %v, want %v and no change", test.turn, test.move, err, test.want)
		}
		if test.want.Error() == string(test.want) {
			t.Errorf("%s has no words", string(test.want))
		}
	}
}

func TestWinningEndsTheRound(t *testing.T) {
	const (
		race     = "R....... ......B. ........ ........ ........ ........ .R...... .......B"
		lastPair = "........ ........ ........ ....R... ...B.... ........ ........ ........"
		lastHome = "....R... ...B.... ........ ........ ........ ........ ........ ........"
	)
	for _, test := range []struct {
		diagram, move string
		want          rules.Outcome
	}{
		{race, "g7g8", rules.Outcome{Winner: rules.Blue, By: rules.ReachedFarRow}},
		{race, "b2a1", rules.Outcome{Winner: rules.Red, By: rules.ReachedFarRow}},
		{lastPair, "d4e5", rules.Outcome{Winner: rules.Blue, By: rules.CapturedAll}},
		{lastPair, "e5d4", rules.Outcome{Winner: rules.Red, By: rules.CapturedAll}},
		{lastHome, "d7e8", rules.Outcome{Winner: rules.Blue, By: rules.ReachedFarRow}},
	} {
		before := rulestest.Diagram(t, test.want.Winner, test.diagram)
		after, err := before.Play(move(test.move))
		if got, over := after.Outcome(); before.Over() || err != nil || !over || got != test.want {
			t.Errorf("%s: got %v, %v, %v; want %v", test.move, got, over, err, test.want)
		}
		if _, err := after.Play(move("a8a7")); !errors.Is(err, rules.RoundOver) || len(after.Moves()) > 0 {
			t.Errorf("after %s play goes on: %v, %v", test.move, after.Moves(), err)
		}
	}
}
