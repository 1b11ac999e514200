package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach/debrief"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/tools/coach/audit"
)

// wantedExplained is the percentage of beginners' losses whose summary must give a concrete cause.
const wantedExplained = 95

// hopeless is the engine's chance, in percent, at or below which a review offers no second try.
const hopeless = 15

type lossesCommand struct {
	Count int    `default:"300" help:"How many lost games to review."`
	Seed  uint64 `default:"1" help:"The first game's seed; each game has the next."`
	Show  int    `help:"Print the first so many summaries beside their boards."`
}

// loss is a game that a beginner lost, with what the beginner is told.
type loss struct {
	game    record.Game
	review  review.Review
	debrief debrief.Debrief
	faults  []string
}

// Run leaves out games that were resigned: a resignation is a cause that needs no finding.
func (c *lossesCommand) Run() error {
	var games []record.Game
	for seed := c.Seed; len(games) < c.Count; seed++ {
		game := audit.BeginnersGame(seed)
		if beginner, _ := game.Human(); game.Ending.By != record.Resignation && game.Ending.Winner != record.Side(beginner) {
			games = append(games, game)
		}
	}
	losses, err := onEveryCore(games, func(game record.Game) (loss, error) {
		judge, checks := newCoach(), audit.New()
		r, err := review.Game(judge, game.Notation(), nil)
		if err != nil {
			return loss{}, err
		}
		reader := debrief.Readers(game, r, debrief.Viewer{})[0]
		d := debrief.Of(judge, game, r, reader)
		checks.Debrief(game, r, reader, d)
		return loss{game, r, d, checks.Faults}, nil
	})
	if err != nil {
		return err
	}
	for _, l := range losses[:min(max(c.Show, 0), len(losses))] {
		fmt.Println(illustrateDebrief(l))
	}
	return reportLosses(losses)
}

func reportLosses(losses []loss) error {
	var concrete, open, questions int
	var faults []string
	said := map[string]int{}
	for _, l := range losses {
		d := l.debrief
		faults = append(faults, l.faults...)
		questions += len(d.Moments)
		said[d.Headline.ID]++
		said[d.Turn.Says.ID]++
		if d.Good != nil {
			said[d.Good.Says.ID]++
		}
		if !d.Turn.OfMove || !isConcrete(l.review, d.Turn.Ply) {
			continue
		}
		concrete++
		if m := l.review.Moves[d.Turn.Ply-1]; m.Side.Chances(m.Chances)+m.Loss > hopeless {
			open++
		}
	}
	for _, id := range slices.Sorted(maps.Keys(said)) {
		fmt.Printf("%5d  %s\n", said[id], id)
	}
	share := func(count int, what string) {
		fmt.Printf("%5d  %5.1f%%  %s\n", count, 100*float64(count)/float64(max(len(losses), 1)), what)
	}
	fmt.Printf("\nOf %d losses, with %d questions in all:\n", len(losses), questions)
	share(concrete, "have a concrete cause in the summary")
	share(open, "have it at a move where the game could still be saved")
	if len(faults) > 0 {
		return fmt.Errorf("the summaries were wrong %d times:\n%s", len(faults), strings.Join(faults, "\n"))
	}
	if 100*concrete < wantedExplained*len(losses) {
		return fmt.Errorf("fewer than %d%% have a concrete cause", wantedExplained)
	}
	return nil
}

func isConcrete(r review.Review, ply int) bool {
	return ply > 0 && r.Moves[ply-1].Fault() != nil
}
