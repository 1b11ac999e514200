package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/breakthrough/breakthrough/notation"
)

// A move is marked if it loses so many points, and is a mistake if it loses more.
const (
	marked  = 10
	mistake = 20
)

type agreeCommand struct {
	Dir     string `arg:"" type:"existingdir" help:"A folder of game files."`
	Ours    string `arg:"" type:"existingfile" help:"The program whose reviews are judged."`
	Release string `arg:"" type:"existingfile" help:"The program that it must equal."`
	Count   int    `default:"20" help:"How many games to review, spread evenly over the folder."`
	Skip    int    `help:"Leave out so many games first, to get another sample."`
	Nodes   uint64 `default:"500000" help:"The deep review's nodes for each position."`
	Keep    string `default:"build/deep-reviews" help:"Where deep reviews are kept for the next run."`
}

// agreement adds up how a program's reviews differ from the deep ones.
type agreement struct {
	plies, chancesOff, lossOff float64
	// marks and mistakes count the deep review's, and the two below count those of them that the program marks too.
	marks, mistakes           float64
	marksFound, mistakesFound float64
	// given counts the program's marks.
	given     float64
	processor time.Duration
}

func (c *agreeCommand) Run(ctx context.Context) error {
	games, err := sample(c.Dir, c.Count, c.Skip)
	if err != nil {
		return err
	}
	deep, err := onEveryCore(games, func(game notation.Game) (figures, error) { return keptDeepReview(c.Keep, game, c.Nodes) })
	var ours, release agreement
	for i := 0; i < len(games) && err == nil; i++ {
		err = errors.Join(ours.add(ctx, c.Ours, games[i], deep[i]), release.add(ctx, c.Release, games[i], deep[i]))
	}
	if err != nil {
		return err
	}
	fmt.Printf("%d games, %.0f plies, against %d nodes a position\n\n%-52s%8s%9s\n", len(games), ours.plies, c.Nodes, "", "ours", "release")
	row := func(name string, of func(agreement) float64) {
		fmt.Printf("%-52s%8.2f%9.2f\n", name, of(ours), of(release))
	}
	row("Mean error of the chances, in points", func(a agreement) float64 { return a.chancesOff / a.plies })
	row("Mean error of a move's loss, in points", func(a agreement) float64 { return a.lossOff / a.plies })
	row(fmt.Sprintf("%% of the deep review's %.0f marks that are given", ours.marks), func(a agreement) float64 { return 100 * a.marksFound / a.marks })
	row(fmt.Sprintf("%% of its %.0f mistakes and blunders that are marked", ours.mistakes), func(a agreement) float64 { return 100 * a.mistakesFound / a.mistakes })
	row("% of the marks given that it confirms", func(a agreement) float64 { return 100 * a.marksFound / a.given })
	row("Processor seconds", func(a agreement) float64 { return a.processor.Seconds() })
	if ours.chancesOff > release.chancesOff || ours.lossOff > release.lossOff || ours.overlap() < release.overlap() {
		return errors.New("the release agrees better with the deep review")
	}
	return nil
}

// overlap weighs marks that are missed and marks that are wrong alike.
func (a agreement) overlap() float64 { return 2 * a.marksFound / (a.marks + a.given) }

func (a *agreement) add(ctx context.Context, program string, game notation.Game, deep figures) error {
	command := exec.CommandContext(ctx, program, "review", "-", "--json")
	command.Stdin = strings.NewReader(strings.Trim(fmt.Sprint(game.Moves()), "[]"))
	printed, err := command.Output()
	var got figures
	if err != nil || json.Unmarshal(printed, &got) != nil || len(got.Moves) != len(deep.Moves) {
		return errors.Join(fmt.Errorf("%s did not review %v", program, game.Moves()), err)
	}
	a.processor += command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	count := func(total *float64, holds bool) {
		if holds {
			*total++
		}
	}
	for i, want := range deep.Moves {
		have := got.Moves[i]
		a.plies++
		a.chancesOff += float64(max(have.Chances-want.Chances, want.Chances-have.Chances))
		a.lossOff += float64(max(have.Loss-want.Loss, want.Loss-have.Loss))
		count(&a.given, have.Loss >= marked)
		count(&a.marks, want.Loss >= marked)
		count(&a.marksFound, want.Loss >= marked && have.Loss >= marked)
		count(&a.mistakes, want.Loss >= mistake)
		count(&a.mistakesFound, want.Loss >= mistake && have.Loss >= marked)
	}
	return nil
}
