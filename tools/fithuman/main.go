// Fithuman fits the model of human moves to a folder of records, and says how
// well it predicts the games that were held out.
package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/human"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/tools/realgames"
)

type command struct {
	Records  string   `arg:"" type:"existingdir" help:"A folder of games, in any format that \"breakthrough convert\" reads."`
	Out      string   `required:"" placeholder:"FILE" help:"Where to write the weights."`
	Programs []string `placeholder:"NAME" help:"Players whose moves are left out, because they are not people."`
	Passes   int      `default:"8" help:"How often to go through the games."`
	Seed     uint64   `default:"1" help:"Chooses the first weights and the order of the moves."`
}

func main() {
	var c command
	parser := kong.Parse(&c, kong.Description("Fit the model of human moves."))
	parser.FatalIfErrorf(c.run(os.Stdout))
}

func (c command) run(out io.Writer) error {
	if c.Passes < 1 {
		return errors.New("--passes must be at least 1")
	}
	choices, err := realgames.Read(c.Records, c.Programs)
	if err != nil {
		return err
	}
	for _, problem := range choices.Unread {
		fmt.Fprintln(out, "Left out of", problem)
	}
	fmt.Fprintf(out, "Fitting to %d moves, with %d more held out.\n", len(choices.ToFit), len(choices.HeldOut))
	random := rand.New(rand.NewPCG(c.Seed, 0))
	weights := fit(examplesOf(choices.ToFit, random), c.Passes, random)

	model := human.NewWith(weights, nnue.Narrow())
	fmt.Fprintln(out, "Held out, in the middle of a game:", test(model, choices.HeldOut))
	return os.WriteFile(c.Out, weights.Encode(), 0o644)
}

// examplesOf teaches the model to do with less, as it sometimes must: some
// examples lack the earlier moves, and some are hasty.
func examplesOf(choices []realgames.Choice, random *rand.Rand) []example {
	const withoutPastOneIn, hastyOneIn = 8, 4
	describer := human.NewWith(new(human.Weights), nnue.Narrow())
	examples := make([]example, len(choices))
	for i, choice := range choices {
		question := human.Question{Position: choice.Position, Played: choice.Played, Hasty: random.IntN(hastyOneIn) == 0}
		if random.IntN(withoutPastOneIn) == 0 {
			question.Played = nil
		}
		options := describer.Describe(question)
		chosen := slices.IndexFunc(options, func(o human.Option) bool { return o.Move == board.MoveFrom(choice.Move) })
		examples[i] = example{options, chosen}
	}
	return examples
}

// test says how well a model foresees the choices in the middle of their games.
func test(model *human.Model, choices []realgames.Choice) string {
	var count, likeliest, shares, loss float64
	for _, choice := range choices {
		if !choice.InMiddle() {
			continue
		}
		chances := model.Chances(choice.Position, choice.Played)
		rank := slices.IndexFunc(chances, func(c human.Chance) bool { return c.Move == choice.Move })
		count++
		shares += chances[rank].Share
		loss -= math.Log(chances[rank].Share)
		if rank == 0 {
			likeliest++
		}
	}
	return fmt.Sprintf("of %.0f moves, %.1f%% were the model's likeliest. Their mean chance was %.1f%%, and the cross-entropy %.3f.",
		count, 100*likeliest/count, 100*shares/count, loss/count)
}
