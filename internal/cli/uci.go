package cli

import (
	"context"

	"github.com/breakthrough/breakthrough/internal/uci"
)

type uciCommand struct{}

func (*uciCommand) Run(ctx context.Context, console Console) error {
	return uci.Serve(ctx, console.In, console.Out, currentVersion())
}
