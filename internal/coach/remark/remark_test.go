package remark

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// prover needs no engine, since a remark rests on no opinion.
var prover = coach.New(nil)

// roundOf is Blue's against the fox.
func roundOf(t *testing.T, pgn string) Round {
	t.Helper()
	game, err := notation.ParseGame(pgn)
	if err != nil {
		t.Fatal(err)
	}
	return Round{Opponent: 6, Start: game.Start, Moves: game.Moves(), Ending: record.EndingAt(fact.After(game.Start, game.Moves()...))}
}

const contact = "d2d3 e7e6 d3d4 e6e5 "

func TestMoments(t *testing.T) {
	for pgn, want := range map[string]string{
		"d2d3 e7e6":                                                         "",
		contact + "d4e5":                                                    "",
		contact + "d4e5 a7a6":                                               "remark.gave.own",
		contact + "a2a3 e5d4":                                               "remark.took.own",
		"d2d3 e7e6 d3d4 f7f6 a2a3 e6e5 d4e5 f6e5":                           "remark.traded.own",
		"a2a3 h7h6 a3a4 g7g6 a4a5 f7f6 a5a6 e7e6":                           "remark.runner.own",
		"a2a3 h7h6 a3a4 g7g6 a4a5 f7f6 a5a6 e7e6 b2b3 d7d6":                 "",
		"a2a3 h7h6 a3a4 g7g6 a4a5 f7f6 a5a6 b7a6":                           "remark.took.own",
		"a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 h4h3 a6b7 h3g2 b7c8":            "remark.beaten.own",
		"a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 g7g6 a6b7 f7f6 b7c8":            "remark.flawless.any",
		"a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 h4h3 a6b7 h3g2 c2c3 g2f1":       "remark.won.own",
		`[FEN "pppppppp/8/8/2p1p3/3P4/8/8/PPPPPPP1 w"] d4c5 h8h7 c5c6 h7h6`: "remark.runner.own",
		// Blue is two pieces behind, and takes both.
		`[FEN "pppppppp/8/8/1p4p1/P6P/8/8/1PPPPPP1 w"] a4b5 h8h7 h4g5 a8a7`: "remark.comeback.own",
		// The capture leaves Blue a win in three, which a remark would point to.
		`[FEN "6pp/8/1p6/P7/8/8/8/PPPPPPPP w"] a5b6 h8h7`: "",
	} {
		if said, _ := Choose(prover, roundOf(t, pgn), Acquaintance{}, Memory{}); said.Says.ID != want {
			t.Errorf("%s: got %q, not %q", pgn, said.Says.ID, want)
		}
	}
}

func TestAnAnimalRestsBetweenCapturesAndNeverRepeatsOne(t *testing.T) {
	round := roundOf(t, contact+"d4e5 a7a6")
	if said, speaks := Choose(prover, round, Acquaintance{}, Memory{Ply: 4}); speaks {
		t.Errorf("a move after the last remark, it says %v", said.Says)
	}
	var memory Memory
	heard := map[string]bool{}
	for range 10 {
		if said, speaks := Choose(prover, round, Acquaintance{}, memory); speaks {
			if heard[said.Says.ID] {
				t.Errorf("%s came twice", said.Says.ID)
			}
			heard[said.Says.ID] = true
			memory.Heard = said.Memory.Heard
		}
	}
	if len(heard) != 3 {
		t.Errorf("heard %v", heard)
	}
}

func TestGreetingsTakeTurns(t *testing.T) {
	round := Round{Opponent: 2, Start: rules.Start()}
	var memory Memory
	var withinAVisit, overVisits []string
	for rounds := range 8 {
		said, _ := Choose(prover, round, Acquaintance{}, memory)
		memory = said.Memory
		withinAVisit = append(withinAVisit, strings.TrimPrefix(said.Says.ID, "remark.hello."))
		said, _ = Choose(prover, round, Acquaintance{Rounds: rounds}, Memory{})
		overVisits = append(overVisits, strings.TrimPrefix(said.Says.ID, "remark.hello."))
	}
	const want = "own own-2 any any-2 own own-2 any any-2"
	if strings.Join(withinAVisit, " ") != want || strings.Join(overVisits, " ") != want {
		t.Errorf("got %v within a visit, and %v over several", withinAVisit, overVisits)
	}
}

func TestAPlayerWhoComesBackToARoundIsWelcomed(t *testing.T) {
	round := roundOf(t, contact+"d4e5 a7a6")
	round.Resumed = true
	if said, _ := Choose(prover, round, Acquaintance{}, Memory{}); said.Says.ID != "remark.return.own" {
		t.Errorf("got %v", said.Says)
	}
}

func TestEachAnimalHasLinesOfItsOwn(t *testing.T) {
	speakers := map[string]level.Level{}
	for opponent := range level.Max + 1 {
		animal := animalOf(opponent)
		for _, lines := range scriptOf(animal) {
			for _, said := range lines {
				text, err := words.Format(said)
				if other, taken := speakers[text]; err != nil || taken && said.Values != nil {
					t.Errorf("%s and %s both say %q (%v)", animal, animalOf(other), text, err)
				}
				speakers[text] = opponent
			}
		}
	}
}

// A bubble on a narrow phone has two lines of about 24 letters, or 12 Chinese or Japanese characters.
func TestEveryLineFitsTheBubble(t *testing.T) {
	const room = 46
	choice := regexp.MustCompile(`[^{}]+}`)
	wide := regexp.MustCompile(`[\x{3000}-\x{ffef}]`)
	paths, _ := filepath.Glob("../../words/*.json")
	for _, path := range paths {
		var catalogue map[string]string
		text, _ := os.ReadFile(path)
		if err := json.Unmarshal(text, &catalogue); err != nil || catalogue["remark.hello.own"] == "" {
			t.Fatalf("%s has no remarks (%v)", path, err)
		}
		for id, text := range catalogue {
			for _, line := range choice.FindAllString(text+"}", -1) {
				width := len([]rune(wide.ReplaceAllString(line, "xx"))) - 1
				if strings.HasPrefix(id, "remark.") && width > room {
					t.Errorf("%s, %s: %s is %d wide", path, id, line, width)
				}
			}
		}
	}
}
