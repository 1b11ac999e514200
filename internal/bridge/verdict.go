package bridge

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/rules"
)

// LineStep is a move of a line, and the position after it.
type LineStep struct {
	Move     MoveView     `json:"move"`
	Position PositionView `json:"position"`
}

// ViewLine describes legal moves, given the position before the first.
func ViewLine(pos rules.Position, moves []rules.Move) []LineStep {
	steps := make([]LineStep, len(moves))
	for i, m := range moves {
		steps[i].Move = ViewMove(pos, m)
		pos, _ = pos.Play(m)
		steps[i].Position = ViewPosition(pos)
	}
	return steps
}

// VerdictView is the answer to a try.
type VerdictView struct {
	Outcome coach.Outcome `json:"outcome"`
	Note    coach.Note    `json:"note"`
	// Line is the try, and then the reply if it is right or the refutation if it is wrong.
	Line []LineStep `json:"line"`
}

// ViewVerdict describes the verdict on a legal try, given the position before it.
func ViewVerdict(pos rules.Position, try rules.Move, verdict coach.Verdict) VerdictView {
	return VerdictView{verdict.Outcome, verdict.Note, ViewLine(pos, append([]rules.Move{try}, verdict.Line...))}
}
