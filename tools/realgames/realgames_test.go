package realgames

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const gameCount, gamePlies = 50, 18

// records returns the same games each time, under the given names and cut to a length.
func records(t *testing.T, blue, red string, plies int) string {
	random := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	for count := 0; count < gameCount; {
		position := rules.Start()
		var moves []rules.Move
		for len(moves) < gamePlies && !position.Over() {
			legal := position.Moves()
			move := legal[random.IntN(len(legal))]
			position, _ = position.Play(move)
			moves = append(moves, move)
		}
		if position.Over() {
			continue
		}
		game, err := notation.NewGame(rules.Start(), moves[:plies], notation.Tag{Name: "White", Value: blue}, notation.Tag{Name: "Black", Value: red})
		if err != nil {
			t.Fatal(err)
		}
		text.WriteString(game.PGN() + "\n")
		count++
	}
	return text.String()
}

func folderOf(t *testing.T, files ...string) string {
	folder := t.TempDir()
	for i, content := range files {
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(i)), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestARepeatedGameCountsOnceAndAProgramsMovesNotAtAll(t *testing.T) {
	folder := folderOf(t, records(t, "Ann", "Bot", gamePlies), records(t, "Cy", "Di", gamePlies), "All rights reserved.")
	choices, err := Read(folder, []string{"Bot"})
	all := slices.Concat(choices.ToFit, choices.HeldOut)
	if err != nil || len(all) != gameCount*gamePlies/2 {
		t.Fatalf("got %d choices, %v", len(all), err)
	}
	if len(choices.Unread) != 1 || !strings.HasPrefix(choices.Unread[0].Error(), "2: ") {
		t.Errorf("the file that holds no game should be named: %v", choices.Unread)
	}
	for _, choice := range all {
		if choice.Position.Turn() != rules.Blue {
			t.Fatalf("the program's %v is among them", choice.Move)
		}
	}
}

func TestAGameAndItsUnfinishedCopyAreHeldOutTogether(t *testing.T) {
	const cut = 14
	choices, err := Read(folderOf(t, records(t, "Ann", "Ben", gamePlies), records(t, "Ann", "Ben", cut)), nil)
	if err != nil {
		t.Fatal(err)
	}
	fitted := map[rules.Position]bool{}
	for _, choice := range choices.ToFit {
		fitted[choice.Position] = true
	}
	for _, choice := range choices.HeldOut {
		if choice.InMiddle() && fitted[choice.Position] {
			t.Fatalf("%s is in both parts", notation.FEN(choice.Position))
		}
	}
}

func TestAFolderWithTooFewGamesIsRefused(t *testing.T) {
	if _, err := Read(folderOf(t, "a2a3 a7a6", ""), nil); err == nil || !strings.Contains(err.Error(), "too few") {
		t.Errorf("got %v", err)
	}
}

func TestGamesAreReturnedOnceEach(t *testing.T) {
	file := records(t, "Ann", "Bob", gamePlies)
	games, err := Games(folderOf(t, file, "This is a licence.", file))
	if err != nil || len(games) != gameCount {
		t.Errorf("got %d games and %v, want %d", len(games), err, gameCount)
	}
}
