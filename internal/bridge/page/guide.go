package page

import (
	"errors"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/learn/guide"
)

func addGuide(requests bridge.Requests) { bridge.Handle(requests, "guide.try", tryRule) }

type ruleArgs struct {
	ID   string      `json:"id"`
	Move bridge.Move `json:"move"`
}

func tryRule(args ruleArgs) (bridge.VerdictView, error) {
	rule, found := guide.FindRule(args.ID)
	if !found {
		return bridge.VerdictView{}, errors.New("the guide has no rule named " + args.ID)
	}
	verdict, err := rule.Try(args.Move.Rules())
	if err != nil {
		return bridge.VerdictView{}, bridge.RefuseMove(args.Move, err)
	}
	return bridge.ViewVerdict(rule.Position(), args.Move.Rules(), verdict), nil
}
