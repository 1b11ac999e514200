package main

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/rules"
)

func TestItSpeaksUCI(t *testing.T) {
	for commands, want := range map[string]string{
		"uci\nucinewgame\nisready\nquit\nisready":                                  "id name Starter bot\nuciok\nreadyok\n",
		"position startpos moves d2d3 e7e6 d3d4 e6e5 a2a3 f7f6 a3a4\r\ngo depth 1": "bestmove e5d4\n",
		"position fen 7p/8/8/8/8/8/p7/1P5P w - - 0 1\ngo movetime 100":             "bestmove b1a2\n",
		"position fen 7p/P7/8/8/8/8/p7/1P6 w - - 0 1\ngo":                          "bestmove a7a8\n",
	} {
		var out strings.Builder
		if err := serve(strings.NewReader(commands), &out); err != nil || out.String() != want {
			t.Errorf("%q: got %q, %v, want %q", commands, out.String(), err, want)
		}
	}
}

func TestItBeatsRandomMovesWithEitherColour(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, bot := range []rules.Side{rules.Blue, rules.Red} {
		pos := rules.Start()
		for !pos.Over() {
			moves := pos.Moves()
			move := moves[random.IntN(len(moves))]
			if pos.Turn() == bot {
				move, _ = search(pos, depth)
			}
			var err error
			pos, err = pos.Play(move)
			if err != nil {
				t.Fatalf("%v: %v", move, err)
			}
		}
		if outcome, _ := pos.Outcome(); outcome.Winner != bot {
			t.Errorf("it lost as %v", bot)
		}
	}
}
