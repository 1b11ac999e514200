// Command handicaps measures by self-play that each step of the handicap is
// harder than the last, and fails unless it is. One level gives up pieces to
// itself and to every level below it, since against any one opponent the
// first steps or the last would hardly change who wins. The games are seeded.
//
//	go run ./tools/handicaps [-level N] [-games N] [-seed N]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

var errNotHarder = errors.New("a step is not clearly harder than the one before it")

// trial is what to measure.
type trial struct {
	giver engine.Level
	games int
	seed  uint64
}

func main() {
	giver := flag.Int("level", 6, "the level that gives up pieces")
	games := flag.Int("games", 400, "games against each level at each step")
	seed := flag.Uint64("seed", 1, "seed of the games")
	flag.Parse()
	if err := (trial{engine.Level(*giver), *games, *seed}).run(os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "handicaps:", err)
		os.Exit(1)
	}
}

// run prints a table of the giver's share of the games.
func (t trial) run(out io.Writer) error {
	if t.games < 1 || t.giver < engine.MinLevel || t.giver >= engine.MaxLevel {
		return fmt.Errorf("-games must be at least 1, and -level from %d to %d", engine.MinLevel, engine.MaxLevel-1)
	}
	fmt.Fprintf(out, "Games won by level %d, of %d against each level\n\n| Pieces given up |", t.giver, t.games)
	for opponent := engine.MinLevel; opponent <= t.giver; opponent++ {
		fmt.Fprintf(out, " Level %d |", opponent)
	}
	fmt.Fprintf(out, " All, with 95%% margin |\n|%s\n", strings.Repeat("---|", int(t.giver)+2))

	var verdict error
	var last share
	player := engine.New(engine.Options{HashMB: 1})
	random := rand.New(rand.NewPCG(t.seed, 0))
	for pieces := 0; pieces <= record.MaxHandicap; pieces += record.HandicapStep {
		var all share
		fmt.Fprintf(out, "| %d |", pieces)
		for opponent := engine.MinLevel; opponent <= t.giver; opponent++ {
			won := t.play(player, opponent, pieces, random)
			all = share{all.wins + won.wins, all.games + won.games}
			fmt.Fprintf(out, " %.0f%% |", 100*won.value())
		}
		fmt.Fprintf(out, " %.1f%% ± %.1f |\n", 100*all.value(), 100*all.margin())
		if pieces > 0 && !all.clearlyBelow(last) {
			verdict = errNotHarder
		}
		last = all
	}
	return verdict
}

// play gives the giver each colour in turn.
func (t trial) play(player *engine.Engine, opponent engine.Level, pieces int, random *rand.Rand) share {
	won := share{games: t.games}
	for game := range t.games {
		var handicap [2]int
		var levels [2]engine.Level
		side := rules.Side(game % 2)
		handicap[side] = pieces
		levels[side] = t.giver
		levels[side.Other()] = opponent
		position := record.HandicapStart(handicap)
		for !position.Over() {
			move, _ := player.Play(position, levels[position.Turn()], random.Uint64(), nil)
			position, _ = position.Play(move) // the engine's moves are legal
		}
		if outcome, _ := position.Outcome(); outcome.Winner == side {
			won.wins++
		}
	}
	return won
}

type share struct{ wins, games int }

func (s share) value() float64 { return float64(s.wins) / float64(s.games) }

func (s share) margin() float64 { return 1.96 * math.Sqrt(s.value()*(1-s.value())/float64(s.games)) }

// clearlyBelow reports whether the gap is beyond its own 95% margin.
func (s share) clearlyBelow(other share) bool {
	return other.value()-s.value() > math.Hypot(s.margin(), other.margin())
}
