// Package cli is the command line, one file a subcommand.
//
// A subcommand is a struct of flags, listed in [commands], with a method
//
//	Run(ctx context.Context, console Console) error
//
// Ctrl-C cancels ctx. An error from Run is printed and gives exit status 1; an
// error from the struct's optional Validate method is wrong usage, status 2.
package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/alecthomas/kong"

	"github.com/breakthrough/breakthrough/internal/cli/version"

	"github.com/breakthrough/breakthrough/internal/words"
)

// commands lists the subcommands in the order that --help shows them.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve serveCommand `cmd:"" default:"withargs" help:"Serve the game and open it in a browser (the default)."`

	Export exportCommand `cmd:"" help:"Write the game as a static site."`

	Convert convertCommand `cmd:"" help:"Convert game records to PGN, moves or final positions."`

	UCI uciCommand `cmd:"" name:"uci" help:"Run the engine for a GUI or a script."`

	Perft perftCommand `cmd:"" help:"Count the move sequences from a position."`

	Match matchCommand `cmd:"" help:"Play two UCI engines against each other."`

	Bench benchCommand `cmd:"" help:"Measure the speed of the engine."`

	Train trainCommand `cmd:"" help:"Train the network by self-play."`
	Book  bookCommand  `cmd:"" help:"Build an opening book."`

	Review   reviewCommand   `cmd:"" help:"Review a game: winning chances, and mistakes explained."`
	Insights insightsCommand `cmd:"" help:"Report on a player's games: results, accuracy, and the mistakes that cost most."`
	Puzzles  puzzlesCommand  `cmd:"" help:"Mine puzzles, or prove them again."`
}

const (
	statusDone    = 0
	statusFailure = 1
	statusUsage   = 2
)

// Run carries out a command line, given without the program's name, and
// returns its exit status.
func Run(ctx context.Context, args []string, console Console) int {
	console.In = &interruptibleReader{ctx: ctx, source: console.In}
	answered := false // by --help or --version
	parser := kong.Must(&commands{},
		kong.Name("breakthrough"),
		kong.Description("Play and learn Breakthrough, the 8×8 race game, in your browser."),
		kong.Vars{"version": "breakthrough " + version.Current()},
		kong.Writers(console.Out, console.Err),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(console),
	)
	command, err := parser.Parse(args)
	if answered {
		return statusDone
	}
	if err != nil {
		fmt.Fprintf(console.Err, "breakthrough: %v\nRun \"breakthrough --help\" for usage.\n", err)
		return statusUsage
	}
	if err := command.Run(); err != nil {
		if errors.Is(err, context.Canceled) {
			err = errors.New("interrupted")
		}
		fmt.Fprintf(console.Err, "breakthrough: %s\n", words.Explain(err))
		return statusFailure
	}
	return statusDone
}
