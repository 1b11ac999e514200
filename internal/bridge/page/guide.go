package page

import (
	"errors"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/learn/guide"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

func addGuide(table bridge.Table) { bridge.Handle(table, "guide.try", tryStep) }

type stepArgs struct {
	ID   string      `json:"id"`
	Move bridge.Move `json:"move"`
}

type stepAnswer struct {
	Done bool            `json:"done"`
	Says message.Message `json:"says"`
}

func tryStep(args stepArgs) (stepAnswer, error) {
	step, found := guide.FindStep(args.ID)
	if !found {
		return stepAnswer{}, errors.New("the guide has no step named " + args.ID)
	}
	done, says, err := step.Try(args.Move.Rules())
	if err != nil {
		return stepAnswer{}, bridge.RefuseMove(args.Move, err)
	}
	return stepAnswer{done, says}, nil
}
