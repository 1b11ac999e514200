package train

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// Random moves show the network the positions that good play avoids, and
	// that a search, or a person, still reaches.
	minOpeningPlies, maxOpeningPlies = 2, 10
	randomMoveShare                  = 0.04
	// lambda is how much of a position's target comes from the play after it.
	lambda = 0.7
	// Most of a game is a calm opening or a decided ending, which teach little.
	// So each game has branches. They start from its last branchTurns turns whose chances are within balanced of even.
	branches    = 3
	branchTurns = 20
	balanced    = 0.35
	// gameHashMB is ample for a few thousand nodes, and quick to clear.
	gameHashMB = 1
)

// selfPlay has the champion play a generation's games.
func (r *run) selfPlay(ctx context.Context) ([]sample, error) {
	games := make([][]sample, r.Games)
	err := r.eachGame(ctx, "self-play", r.Games, func() func(int) {
		player := engine.New(engine.Options{HashMB: gameHashMB, Network: r.champion})
		return func(game int) { games[game] = playAlone(player, r.Nodes, r.random(streamSelfPlay, game)) }
	})
	return slices.Concat(games...), err
}

// turn is a searched position of a game.
type turn struct {
	sample
	// strayed is set if a random move was played in place of the best.
	strayed  bool
	position rules.Position
}

// playAlone plays a game, and then its branches, which start with the second best move.
func playAlone(player *engine.Engine, nodes uint64, random *rand.Rand) []sample {
	player.Clear()
	position := rules.Start()
	for range minOpeningPlies + random.IntN(maxOpeningPlies-minOpeningPlies+1) {
		position, _ = position.Play(randomMove(position, random))
	}
	turns, final := playOut(player, position, nodes, random)
	samples := label(turns, final)

	forks := slices.DeleteFunc(turns, func(t turn) bool { return t.strayed || max(t.chances, 1-t.chances) > 0.5+balanced })
	forks = forks[max(len(forks)-branchTurns, 0):]
	for _, i := range random.Perm(len(forks))[:min(branches, len(forks))] {
		fork := forks[i]
		others := slices.DeleteFunc(fork.position.Moves(), func(m rules.Move) bool { return board.MoveFrom(m) == fork.best })
		second := player.Search(fork.position, engine.Limits{Nodes: nodes, Only: others}).Lines[0]
		position, _ = fork.position.Play(second.Moves[0])
		samples = append(samples, label(playOut(player, position, nodes, random))...)
	}
	return samples
}

// playOut plays until the race rules settle the game, which is as far as the
// network is ever asked. final is the chances of the side that is then to move.
func playOut(player *engine.Engine, position rules.Position, nodes uint64, random *rand.Rand) (turns []turn, final float32) {
	for {
		b := board.From(position)
		if b.Lost() {
			return turns, 0
		}
		plies, targets := b.Race()
		if plies != 0 {
			return turns, float32(min(max(plies, 0), 1))
		}
		best := player.Search(position, engine.Limits{Nodes: nodes}).Lines[0]
		move := best.Moves[0]
		if targets == board.Anywhere && random.Float64() < randomMoveShare {
			move = randomMove(position, random)
		}
		turns = append(turns, turn{sample{b, float32(best.Score.Chances()), board.MoveFrom(best.Moves[0])}, move != best.Moves[0], position})
		position, _ = position.Play(move)
	}
}

func randomMove(position rules.Position, random *rand.Rand) rules.Move {
	moves := position.Moves()
	return moves[random.IntN(len(moves))]
}

// label blends each search's value with what came after it, as TD(λ) does.
// final is the chances of the side to move after the last turn.
func label(turns []turn, final float32) []sample {
	samples := make([]sample, len(turns))
	later := final
	for i, t := range slices.Backward(turns) {
		// What follows a random move says nothing of the position, and a forced
		// result needs no second opinion.
		if !t.strayed && t.chances != 0 && t.chances != 1 {
			t.chances = (1-lambda)*t.chances + lambda*(1-later)
		}
		samples[i] = t.sample
		later = t.chances
	}
	return samples
}
