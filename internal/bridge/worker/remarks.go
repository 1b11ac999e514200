package worker

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/remark"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

func addRemarks(requests bridge.Requests, room *coachRoom, l *learner) {
	handleCoached(requests, room, "remark.choose", l.chooseRemark)
}

type remarkArgs struct {
	Opponent level.Level   `json:"opponent"`
	Human    bridge.Side   `json:"human"`
	Start    bridge.FEN    `json:"start"`
	Moves    []bridge.Move `json:"moves"`
	Ending   record.Ending `json:"ending,omitzero"`
	Resumed  bool          `json:"resumed"`
	Date     log.Date      `json:"date"`
	Memory   remark.Memory `json:"memory"`
}

type remarkView struct {
	Remark *remark.Remark `json:"remark,omitempty"`
}

func (l *learner) chooseRemark(c *coach.Coach, _ bridge.Call, args remarkArgs) (remarkView, error) {
	if l.progress == nil {
		return remarkView{}, errInterrupted
	}
	round := remark.Round{
		Opponent: args.Opponent,
		Human:    rules.Side(args.Human),
		Start:    args.Start.Position,
		Moves:    rulesMoves(args.Moves),
		Ending:   args.Ending,
		Resumed:  args.Resumed,
	}
	if said, speaks := remark.Choose(c, round, l.progress.Meetings.With(args.Opponent, args.Date), args.Memory); speaks {
		return remarkView{&said}, c.Err()
	}
	return remarkView{}, c.Err()
}
