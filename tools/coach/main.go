// Coach measures the coach.
//
//	coach truth         check every sentence of hints, warnings, reviews, retries, puzzles and the course
//	coach badges        check every badge by a plain second reading
//	coach games DIR     review real games: causes, claims against Fairy-Stockfish, winning chances
//	coach proofs DIR    check what the analysis board calls proven, on real positions
//	coach stories DIR   check the stories of real games, and with --deep their proofs
//	coach losses        count the beginners' losses whose summary gives a concrete cause
//	coach accuracy      show that accuracy rises with the level
//	coach agree DIR A B compare two programs' reviews with far deeper ones
//	coach chances       compare winning chances with self-play, and fit their scale
package main

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/alecthomas/kong"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
)

func main() {
	var commands struct {
		Truth    truthCommand    `cmd:"" help:"Check every sentence that the coach says in beginners' games, puzzles and the course."`
		Badges   badgesCommand   `cmd:"" help:"Check every badge by a plain second reading of games and logs."`
		Games    gamesCommand    `cmd:"" help:"Review real games, and check what the reviews say."`
		Proofs   proofsCommand   `cmd:"" help:"Check what the analysis board calls proven, on positions from real games."`
		Stories  storiesCommand  `cmd:"" help:"Check the stories of real games, and the proofs of their deep reviews."`
		Losses   lossesCommand   `cmd:"" help:"Count the beginners' losses whose summary gives a concrete cause."`
		Accuracy accuracyCommand `cmd:"" help:"Measure the accuracy of each level's strength against itself."`
		Agree    agreeCommand    `cmd:"" help:"Compare two programs' reviews of real games with far deeper ones."`
		Chances  chancesCommand  `cmd:"" help:"Compare winning chances with the results of self-play."`
	}
	command := kong.Parse(&commands, kong.BindTo(context.Background(), (*context.Context)(nil)))
	command.FatalIfErrorf(command.Run())
}

func newCoach() *coach.Coach { return coach.New(engine.New(engine.Options{HashMB: coach.HashMB})) }

// onEveryCore does some work for each item. The results keep the items' order.
func onEveryCore[Item, Result any](items []Item, work func(Item) (Result, error)) ([]Result, error) {
	results := make([]Result, len(items))
	failures := make([]error, len(items))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(items); i = int(taken.Add(1)) - 1 {
				results[i], failures[i] = work(items[i])
			}
		})
	}
	workers.Wait()
	return results, errors.Join(failures...)
}
