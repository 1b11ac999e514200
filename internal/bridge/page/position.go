package page

import "github.com/breakthrough/breakthrough/internal/bridge"

// addPosition serves the boards that stand apart from the round.
func addPosition(requests bridge.Requests) {
	bridge.Handle(requests, "position.view", viewPosition)
	bridge.Handle(requests, "position.play", playPosition)
}

type positionArgs struct {
	FEN bridge.FEN `json:"fen"`
}

func viewPosition(args positionArgs) (bridge.PositionView, error) {
	return bridge.ViewPosition(args.FEN.Position), nil
}

type moveArgs struct {
	FEN  bridge.FEN  `json:"fen"`
	Move bridge.Move `json:"move"`
}

func playPosition(args moveArgs) (bridge.LineStep, error) {
	after, err := args.FEN.Play(args.Move.Rules())
	if err != nil {
		return bridge.LineStep{}, bridge.RefuseMove(args.Move, err)
	}
	return bridge.LineStep{Move: bridge.ViewMove(args.FEN.Position, args.Move.Rules()), Position: bridge.ViewPosition(after)}, nil
}
