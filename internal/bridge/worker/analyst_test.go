package worker

import (
	"testing"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// closeRace is won by Blue's a6-a7 or a6-b7, and lost by any move of the other piece.
const closeRace = "8/8/P7/8/8/7p/8/1P6 w"

var unhurried = bridge.Call{Stop: func() bool { return false }}

func fenOf(t *testing.T, text string) bridge.FEN {
	t.Helper()
	pos, err := notation.ParseFEN(text)
	if err != nil {
		t.Fatal(err)
	}
	return bridge.FEN{Position: pos}
}

func firstMoveOf(line []bridge.MoveView) bridge.Move {
	return bridge.Move{From: line[0].From, To: line[0].To}
}

func TestAGlanceScoresEveryMoveAndSaysWhatPeoplePlay(t *testing.T) {
	scorer := new(analyst)
	start := bridge.FEN{Position: rules.Start()}
	moves, err := scorer.glance(unhurried, glanceArgs{FEN: start})
	if err != nil || len(moves) != len(start.Moves()) {
		t.Fatalf("got %d moves, %v", len(moves), err)
	}
	people := 0
	for rank, move := range moves {
		people += move.People
		if score := move.Score; score.Depth != glanceDepth || score.Final || score.FarAhead || score.Worth > moves[max(rank-1, 0)].Score.Worth {
			t.Errorf("move %d: %+v", rank, score)
		}
	}
	if people < 90 || people > 110 {
		t.Errorf("people's shares add up to %d%%", people)
	}

	worst := firstMoveOf(moves[len(moves)-1].Score.Line)
	deeper, err := scorer.deepen(unhurried, deepenArgs{start, worst, 8})
	if err != nil || deeper.Depth != 8 || firstMoveOf(deeper.Line) != worst {
		t.Errorf("deeper: %+v, %v", deeper, err)
	}
	if _, err := scorer.deepen(unhurried, deepenArgs{start, bridge.Move{}, 8}); err == nil {
		t.Error("an illegal move was given a score")
	}
}

func TestScoresSpeakForTheMover(t *testing.T) {
	scorer := new(analyst)
	race := fenOf(t, closeRace)
	for _, m := range race.Moves() {
		wantChances, wantForced := 0, -2
		if m.From.String() == "a6" {
			wantChances, wantForced = 100, 2
		}
		got, err := scorer.deepen(unhurried, deepenArgs{race, bridge.MoveOf(m), 20})
		if err != nil || got.Chances != wantChances || got.Forced != wantForced || !got.Final || !got.FarAhead {
			t.Errorf("%v: got %+v, %v", m, got, err)
		}
	}
}

func TestTheThreatIsTheOtherSidesBestMove(t *testing.T) {
	got, err := new(analyst).threat(unhurried, fenOf(t, closeRace))
	if err != nil || got.Forced != 2 || got.Line[0].Side != bridge.Side(rules.Red) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := new(analyst).threat(unhurried, fenOf(t, "P7/8/8/8/8/7p/8/8 b")); got != nil || err != nil {
		t.Errorf("in a finished round: got %+v, %v", got, err)
	}
}

func TestAProofSettlesEachMoveAndAnswersOnlyForTheWinner(t *testing.T) {
	shared := new(sharedProver)
	race := fenOf(t, closeRace)
	proof, err := shared.prove(unhurried, proveArgs{race, 60_000}, func(proofProgress) {})
	if err != nil || proof.Winner == nil || *proof.Winner != bridge.Side(rules.Blue) || len(proof.Moves) != len(race.Moves()) {
		t.Fatalf("got %+v, %v", proof, err)
	}
	for _, move := range proof.Moves {
		runs := rules.Square(move.Line[0].From).String() == "a6"
		if runs != (move.Winner == bridge.Side(rules.Blue)) || move.Line[len(move.Line)-1].Side != move.Winner {
			t.Errorf("got %+v", move)
		}
	}

	step, err := shared.answer(unhurried, race)
	if err != nil || rules.Square(step.Move.From).String() != "a6" {
		t.Fatalf("the winner's answer: %+v, %v", step.Move, err)
	}
	if got, err := shared.answer(unhurried, step.Position.FEN); err == nil {
		t.Errorf("the loser was given %+v", got.Move)
	}
}

func TestAProofThatIsStoppedClaimsNothing(t *testing.T) {
	polls := 0
	impatient := bridge.Call{Stop: func() bool {
		polls++
		return polls > 200
	}}
	proof, err := new(sharedProver).prove(impatient, proveArgs{bridge.FEN{Position: rules.Start()}, 60_000}, func(proofProgress) {})
	if err != nil || proof.Winner != nil || len(proof.Moves) > 0 {
		t.Errorf("got %+v, %v", proof, err)
	}
}

func TestADeepReviewLeavesItsProofsForTheAnalysisBoard(t *testing.T) {
	const pgn = `[FEN "1ppp1p2/5pp1/5Pp1/4p1P1/pP1p1p2/3P1P2/3P1P2/1PP2PP1 w - - 0 1"] f3g4 1-0`
	game, _ := notation.ParseGame(pgn)
	quick, err := review.Game(coach.New(engine.New(engine.Options{HashMB: 1})), game, nil)
	if err != nil {
		t.Fatal(err)
	}
	shared := new(sharedProver)
	end, _ := game.End()
	settledAtOnce := func() int {
		proof, _ := shared.prove(bridge.Call{Stop: func() bool { return true }}, proveArgs{bridge.FEN{Position: end}, 0}, func(proofProgress) {})
		return len(proof.Moves)
	}
	before := settledAtOnce()
	if _, err := shared.proveGame(bridge.Call{}, proveGameArgs{pgn, quick}, func(int) {}); err != nil {
		t.Fatal(err)
	}
	if after := settledAtOnce(); after <= before || after != len(end.Moves()) {
		t.Errorf("of %d moves, %d were known before the review and %d after it", len(end.Moves()), before, after)
	}
}
