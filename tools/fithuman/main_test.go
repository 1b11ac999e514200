package main

import (
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/human"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func isDiagonal(m rules.Move) bool { return m.From.File() != m.To.File() }

// straightGames returns records of players who go straight ahead whenever they can.
func straightGames(t *testing.T, count int) string {
	random := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	for range count {
		position := rules.Start()
		var played []rules.Move
		for len(played) < 30 {
			moves := slices.DeleteFunc(position.Moves(), isDiagonal)
			move := moves[random.IntN(len(moves))]
			position, _ = position.Play(move)
			played = append(played, move)
		}
		game, err := notation.NewGame(rules.Start(), played)
		if err != nil {
			t.Fatal(err)
		}
		text.WriteString(game.PGN() + "\n")
	}
	return text.String()
}

func TestTheModelLearnsWhatItsPlayersDo(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "games.pgn"), []byte(straightGames(t, 40)), 0o644); err != nil {
		t.Fatal(err)
	}
	fitting := command{Records: folder, Out: filepath.Join(t.TempDir(), "weights"), Passes: 2}
	if err := fitting.run(io.Discard); err != nil {
		t.Fatal(err)
	}
	file, _ := os.ReadFile(fitting.Out)
	weights, err := human.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	diagonal := 0.0
	for _, chance := range human.NewWith(weights, nnue.Narrow()).Chances(rules.Start(), nil) {
		if isDiagonal(chance.Move) {
			diagonal += chance.Share
		}
	}
	if diagonal > 0.05 {
		t.Errorf("diagonal moves have a chance of %.2f", diagonal)
	}
}
