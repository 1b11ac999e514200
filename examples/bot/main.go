// Bot is a small Breakthrough engine, to copy and to improve. It looks three moves
// ahead, and speaks as much UCI as `breakthrough rate` and `breakthrough match` need.
// See docs/players/bots.md.
package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	depth = 3         // The bot looks this many moves ahead, its own and its opponent's.
	win   = 1_000_000 // No score from evaluate comes near this.
)

func main() {
	if err := serve(os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

// serve answers commands, one a line. It ignores those that it does not know, as UCI asks.
func serve(in io.Reader, out io.Writer) error {
	pos := rules.Start()
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		command, rest, _ := strings.Cut(strings.TrimSpace(lines.Text()), " ")
		switch command {
		case "uci":
			fmt.Fprintln(out, "id name Starter bot\nuciok")
		case "isready":
			fmt.Fprintln(out, "readyok")
		case "position":
			// The reader of game records knows this command, and checks its moves.
			game, err := notation.ParseGame(rest)
			if err != nil {
				return err
			}
			pos, _ = game.End()
		case "go":
			move, _ := search(pos, depth)
			fmt.Fprintln(out, "bestmove", move)
		case "quit":
			return nil
		}
	}
	return lines.Err()
}

// search returns the best move and its score for the side to move. What is good
// for one side is as bad for the other, so a reply's score is turned round.
func search(pos rules.Position, depth int) (best rules.Move, bestScore int) {
	if pos.Over() {
		// The other side has just won. With more depth left, the loss came sooner and is worse.
		return best, -win - depth
	}
	if depth == 0 {
		return best, evaluate(pos, pos.Turn()) - evaluate(pos, pos.Turn().Other())
	}
	bestScore = -2 * win
	for _, move := range pos.Moves() {
		next, _ := pos.Play(move)
		_, replyScore := search(next, depth-1)
		if -replyScore > bestScore {
			best = move
			bestScore = -replyScore
		}
	}
	return best, bestScore
}

// evaluate guesses how well a side stands: each piece counts, and counts more as it advances.
func evaluate(pos rules.Position, side rules.Side) int {
	score := 0
	for square := range pos.Pieces(side).All() {
		advance := square.Rank()
		if side == rules.Red {
			advance = 7 - advance
		}
		score += 10 + advance
	}
	return score
}
