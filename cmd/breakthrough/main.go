// Breakthrough serves the game to a browser and holds the tools around it: a
// UCI engine, a converter for game records, and commands for engine work.
// Run it with --help for the list.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/breakthrough/breakthrough/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first Ctrl-C asks the command to finish; a second ends the process.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, os.Args[1:], cli.Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
