// Matchme has players of fixed strength play Echo from a first visit, through the
// page's own session, and prints a Markdown table. It fails if one misses the target.
package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"github.com/alecthomas/kong"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/round"
	"github.com/breakthrough/breakthrough/rules"
)

// The target: so many percent of the rounds after the first few are won.
const (
	rounds, settling  = 50, 10
	leastWon, mostWon = 40, 60
)

type options struct {
	Levels []level.Level `default:"0,1,2,3,4,5,6,7,8,9" help:"The players: a level, or 0 for the novice."`
	Seeds  int           `default:"20" help:"How often each player starts afresh."`
	Seed   uint64        `default:"1" help:"The first seed."`
}

// Validate is called by kong.
func (o options) Validate() error {
	for _, l := range o.Levels {
		if l < 0 || l > level.Max {
			return fmt.Errorf("there is no level %d", l)
		}
	}
	if o.Seeds < 1 {
		return errors.New("--seeds must be at least 1")
	}
	return nil
}

func main() {
	var o options
	kong.Parse(&o, kong.Name("matchme"))
	if err := o.run(os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "matchme:", err)
		os.Exit(1)
	}
}

func (o options) run(out io.Writer) (missed error) {
	fmt.Fprintf(out, "| Player | Wins in rounds %d to %d | Fewest and most of a seed | Rating at the end | First shown after round |\n|---|---|---|---|---|\n", settling+1, rounds)
	e := engine.New(engine.Options{})
	for _, l := range o.Levels {
		var sum career
		fewest, most := rounds, 0
		for seed := range uint64(o.Seeds) {
			c, err := playCareer(e, l, rand.New(rand.NewPCG(o.Seed+seed, uint64(l))))
			if err != nil {
				return err
			}
			sum = career{sum.wins + c.wins, sum.rating + c.rating, sum.shownAfter + c.shownAfter}
			fewest = min(fewest, c.wins)
			most = max(most, c.wins)
		}
		name := "Novice"
		seeds := float64(o.Seeds)
		if l > 0 {
			name = fmt.Sprintf("Level %d (%d)", l, l.Elo())
		}
		share := 100 * float64(sum.wins) / seeds / (rounds - settling)
		fmt.Fprintf(out, "| %s | %.1f%% | %d to %d of %d | %.0f | %.1f |\n", name, share, fewest, most, rounds-settling, sum.rating/seeds, float64(sum.shownAfter)/seeds)
		if share < leastWon || share > mostWon {
			missed = errors.Join(missed, fmt.Errorf("%s won %.1f%%, outside %d to %d%%", name, share, leastWon, mostWon))
		}
	}
	return missed
}

// career is how one player's rounds went.
type career struct {
	wins       int
	rating     float64
	shownAfter int
}

func playCareer(e *engine.Engine, player level.Level, random *rand.Rand) (c career, err error) {
	s := round.NewSession()
	settings := s.Settings()
	settings.Match = true
	if err := s.Configure(settings); err != nil {
		return c, err
	}
	choose := func(pos rules.Position, strength level.Elo) rules.Move {
		return e.PlayAt(pos, strength, random.Uint64(), nil).Lines[0].Moves[0]
	}
	for number := 1; number <= rounds; number++ {
		if !s.Account().Rating.Established {
			c.shownAfter = number
		}
		s.NewRound()
		r := s.Round()
		for err == nil && !r.Over() {
			switch pos := r.Position(); {
			case r.ComputerToMove():
				err = s.PlayComputer(pos, choose(pos, r.Strength()))
			case player > 0:
				err = s.Play(pos, choose(pos, player.Elo()))
			default:
				moves := arena.NoviceMoves(pos)
				err = s.Play(pos, moves[random.IntN(len(moves))])
			}
		}
		if number > settling && r.Ending.Winner == settings.Human {
			c.wins++
		}
	}
	c.rating = s.Account().Rating.Value
	return c, err
}
