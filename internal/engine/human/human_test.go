package human

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// shippedModel reads the network's file, because WebAssembly programs do not embed it.
func shippedModel(t *testing.T) *Model {
	t.Helper()
	network, err := nnue.Load("../nnue/narrow.nnue")
	if err != nil {
		t.Fatal(err)
	}
	return New(network)
}

// randomQuestions returns every turn of some rounds of random moves.
func randomQuestions(rounds int) []Question {
	random := rand.New(rand.NewPCG(1, 2))
	var questions []Question
	for range rounds {
		for q := (Question{Position: rules.Start()}); !q.Position.Over(); {
			questions = append(questions, q)
			moves := q.Position.Moves()
			move := moves[random.IntN(len(moves))]
			q.Position, _ = q.Position.Play(move)
			q.Played = append(q.Played, move)
		}
	}
	return questions
}

func TestChancesShareOutTheLegalMoves(t *testing.T) {
	model := shippedModel(t)
	for _, q := range randomQuestions(10) {
		unlisted := q.Position.Moves()
		chances := model.Chances(q.Position, q.Played)
		total, last := 0.0, 1.0
		for _, chance := range chances {
			unlisted = slices.DeleteFunc(unlisted, func(m rules.Move) bool { return m == chance.Move })
			if chance.Share > last {
				t.Fatalf("%s: %v is out of order", notation.FEN(q.Position), chances)
			}
			last = chance.Share
			total += chance.Share
		}
		if len(unlisted) > 0 || len(chances) != len(q.Position.Moves()) || math.Abs(total-1) > 1e-9 {
			t.Fatalf("%s: got %v", notation.FEN(q.Position), chances)
		}
	}
}

func TestAFinishedRoundHasNoChances(t *testing.T) {
	over, _ := notation.ParseFEN("P7/p7/8/8/8/8/8/8 b")
	if got := shippedModel(t).Chances(over, nil); got != nil {
		t.Errorf("got %v", got)
	}
}

func TestPeopleTakeBack(t *testing.T) {
	game, err := notation.ParseGame("d2d3 e7e6 d3d4 e6e5 c2c3 e5d4")
	if err != nil {
		t.Fatal(err)
	}
	position, _ := game.End()
	for _, played := range [][]rules.Move{game.Moves(), nil} {
		if got := shippedModel(t).Chances(position, played)[0]; got.Move.String() != "c3d4" || got.Share < 0.6 {
			t.Errorf("after %v, the likeliest is %v", played, got)
		}
	}
}

// `make test-kernels` runs this test in WebAssembly too. A new fit changes the sum.
func TestAppealsAreTheSameOnEveryMachine(t *testing.T) {
	model := shippedModel(t)
	sum := crc32.NewIEEE()
	for i, q := range randomQuestions(3) {
		q.Hasty = i%3 == 0
		rated := model.Rate(q)
		odds, _ := oddsOf(rated)
		fmt.Fprint(sum, rated, odds)
	}
	if got := sum.Sum32(); got != 0x5fc837cd {
		t.Errorf("got %#x", got)
	}
}

func TestTheQuestionsTakeUpAllTheInputs(t *testing.T) {
	start := sceneOf(Question{Position: rules.Start()})
	move := board.MoveFrom(rules.Start().Moves()[0])
	f := start.describe(move, false)
	f.addImpression(impressions{ratings: []int32{0}, values: []int32{0}}, 0)
	if f.asked != Inputs {
		t.Errorf("the questions take %d inputs, and Inputs is %d", f.asked, Inputs)
	}
}

func TestDecayIsTheExponential(t *testing.T) {
	for shortfall := int32(0); shortfall < 40*Scale; shortfall++ {
		got := float64(decay(shortfall)) / float64(decay(0))
		if want := math.Exp(-float64(shortfall) / Scale); math.Abs(got-want) > 1e-6 {
			t.Fatalf("%d: got %g, want %g", shortfall, got, want)
		}
	}
}

func TestDrawFollowsTheAppeals(t *testing.T) {
	const draws = 10_000
	random := rand.New(rand.NewPCG(1, 3))
	var counts [3]int
	for range draws {
		counts[Draw([]Rated{{Appeal: -50 * Scale}, {Appeal: Scale}, {Appeal: 0}}, random)]++
	}
	if counts[0] > 0 || math.Abs(float64(counts[1])/draws-math.E/(math.E+1)) > 0.02 {
		t.Errorf("got %v", counts)
	}
}

func TestWeightsReadBackAndAFileOfAnotherSizeIsRefused(t *testing.T) {
	if !bytes.Equal(shipped().Encode(), shippedFile) {
		t.Error("encoding the shipped weights does not give their file")
	}
	if _, err := Decode(shippedFile[1:]); err == nil || !strings.Contains(err.Error(), "its inputs need") {
		t.Errorf("got %v", err)
	}
}
