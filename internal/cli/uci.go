package cli

import (
	"context"

	"github.com/breakthrough/breakthrough/internal/cli/uci"
	"github.com/breakthrough/breakthrough/internal/cli/version"
)

type uciCommand struct{}

func (*uciCommand) Run(ctx context.Context, console Console) error {
	return uci.Serve(ctx, console.In, console.Out, version.Current())
}
