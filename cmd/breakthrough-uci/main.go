// Breakthrough-uci is `breakthrough uci` as a program of its own, for GUIs and
// scripts that take an engine's path and no arguments.
package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/breakthrough/breakthrough/internal/cli/uci"
	"github.com/breakthrough/breakthrough/internal/cli/version"
)

const statusUsage = 2

func main() {
	var flags struct {
		Version kong.VersionFlag `help:"Print the version."`
	}
	parser := kong.Must(&flags, kong.Name("breakthrough-uci"), kong.Vars{"version": "breakthrough-uci " + version.Current()},
		kong.Description("The Breakthrough engine. It speaks UCI on standard input and output."))
	if _, err := parser.Parse(os.Args[1:]); err != nil {
		parser.Errorf("%v", err)
		os.Exit(statusUsage)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := uci.Serve(ctx, os.Stdin, os.Stdout, version.Current())
	stop()
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	parser.FatalIfErrorf(err)
}
