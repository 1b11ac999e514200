package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

type convertCommand struct {
	File string `arg:"" help:"Games as PGN, SGF, lists of moves, positions and more; - reads standard input."`
	To   string `required:"" enum:"pgn,san,moves,fen" placeholder:"pgn|san|moves|fen" help:"Write PGN, PGN with Fairy-Stockfish's spelling of moves, each game's moves on a line, or each game's final position on a line."`
}

func (c *convertCommand) Run(ctx context.Context, console Console) error {
	records, err := readRecords(c.File, console)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(console.Out)
	read := 0
	for i := 0; i < records.Len() && ctx.Err() == nil; i++ {
		game, err := records.Game(i)
		if err != nil && records.Len() == 1 {
			return err
		}
		if err != nil {
			fmt.Fprintf(console.Err, "breakthrough: %v\n", err)
			continue
		}
		printNotices(console, game.Notices)
		if _, err := out.WriteString(c.format(game, read == 0)); err != nil {
			return err
		}
		read++
	}
	if err := errors.Join(out.Flush(), ctx.Err()); err != nil {
		return err
	}
	if read < records.Len() {
		return fmt.Errorf("read %d of %d games", read, records.Len())
	}
	return nil
}

func (c *convertCommand) format(game notation.Game, first bool) string {
	switch {
	case c.To == "moves":
		return movesLine(game) + "\n"
	case c.To == "fen":
		end, _ := game.End() // The reader has checked every move.
		return notation.FEN(end) + "\n"
	case !first:
		return "\n" + c.format(game, true)
	case c.To == "san":
		return game.SAN()
	}
	return game.PGN()
}

func movesLine(game notation.Game) string {
	words := make([]string, 0, len(game.Steps)+1)
	if game.Start != rules.Start() {
		words = append(words, "position fen "+notation.FEN(game.Start)+" moves")
	}
	for _, m := range game.Moves() {
		words = append(words, m.String())
	}
	return strings.Join(words, " ")
}
