package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/solver"
	"github.com/breakthrough/breakthrough/internal/engine/solver/checker"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// The checker plays out every defence of a proof with so many positions, and samples a larger one.
	playedOutPositions = 500
	sampledRounds      = 5
	// These are the rounds of "Try to stop it" for each proven position.
	randomDefences = 20
	engineDefences = 3
)

type proofsCommand struct {
	Dir   string `arg:"" type:"existingdir" help:"A folder of game files."`
	Count int    `default:"100" help:"How many positions to try, each from another game."`
	Nodes uint64 `default:"500000" help:"How many nodes the solver gets for a position and its moves."`
}

func (c *proofsCommand) Run() error {
	// Some games end before either side is far ahead, so twice as many are read.
	games, err := sample(c.Dir, 2*c.Count, 0)
	if err != nil {
		return err
	}
	var positions []rules.Position
	for _, game := range games {
		if len(positions) == c.Count {
			break
		}
		if pos, found := firstFarAhead(game); found {
			positions = append(positions, pos)
		}
	}
	if len(positions) < c.Count {
		return fmt.Errorf("%s gives only %d of the %d positions", c.Dir, len(positions), c.Count)
	}
	tallies, err := onEveryCore(positions, func(pos rules.Position) (proofTally, error) { return tryProof(pos, c.Nodes) })
	if err != nil {
		return err
	}
	var all proofTally
	for _, tally := range tallies {
		all.add(tally)
	}
	fmt.Printf("Proven: %d of %d positions, and %d moves\n", all.positions, c.Count, all.moves)
	fmt.Printf("The checker accepted all: it played out %d proofs whole, and sampled %d\n", all.playedOut, all.sampled)
	fmt.Printf("Try to stop it: the page won all %d rounds\n", all.roundsWon)
	if 2*all.positions < c.Count {
		return errors.New("fewer than half of the positions were proven")
	}
	return nil
}

// firstFarAhead finds a game's first position in which the page would start a proof by itself, and the search sees no end.
func firstFarAhead(game notation.Game) (rules.Position, bool) {
	e := engine.New(engine.Options{HashMB: 1, Network: nnue.Wide()})
	pos := game.Start
	for _, step := range game.Steps {
		score := e.Search(pos, engine.Limits{Nodes: 1000}).Lines[0].Score
		if analysis.WorthProving(score.Chances()) {
			_, forced := score.Forced()
			return pos, !forced
		}
		pos, _ = pos.Play(step.Move)
	}
	return pos, false
}

type proofTally struct {
	positions, moves, playedOut, sampled, roundsWon int
}

func (t *proofTally) add(other proofTally) {
	t.positions += other.positions
	t.moves += other.moves
	t.playedOut += other.playedOut
	t.sampled += other.sampled
	t.roundsWon += other.roundsWon
}

// tryProof proves a position as the page does, and checks all that the page would call proven.
func tryProof(pos rules.Position, nodes uint64) (proofTally, error) {
	prover := analysis.NewProver(nnue.Wide())
	var spent uint64
	proof := prover.Prove(pos, analysis.Watcher{
		Stop:    func() bool { return spent >= nodes },
		Working: func(progress solver.Progress) { spent = progress.Nodes },
		Found:   func(analysis.Proof) {},
	})
	tally, err := checkProof(prover, pos, proof)
	if err != nil {
		return tally, fmt.Errorf("%s: %w", notation.FEN(pos), err)
	}
	return tally, nil
}

func checkProof(prover *analysis.Prover, pos rules.Position, proof analysis.Proof) (proofTally, error) {
	var tally proofTally
	random := checker.RandomDefender(rand.New(rand.NewPCG(1, 2)))
	// The prover may not search for the checker, so that it cannot fill a gap unseen.
	fromMemory := func(pos rules.Position) (rules.Move, bool) { return prover.Answer(pos, func() bool { return true }) }
	for _, win := range proof.Moves {
		next, err := pos.Play(win.Line[0])
		if err != nil {
			return tally, err
		}
		if err := tally.check(checker.Claim{Position: next, Winner: win.Winner, Answer: fromMemory}, random); err != nil {
			return tally, fmt.Errorf("after %v: %w", win.Line[0], err)
		}
		tally.moves++
	}
	if proof.Position == nil {
		return tally, nil
	}
	claim := checker.Claim{Position: pos, Winner: proof.Position.Winner, Answer: fromMemory}
	if err := tally.check(claim, random); err != nil {
		return tally, err
	}
	tally.positions++

	for _, defender := range defenders(random) {
		if err := claim.PlayAgainst(defender); err != nil {
			return tally, err
		}
		tally.roundsWon++
	}
	return tally, nil
}

func (t *proofTally) check(claim checker.Claim, defender checker.Defender) error {
	err := claim.PlayAll(playedOutPositions)
	if !errors.Is(err, checker.ErrTooLarge) {
		t.playedOut++
		return err
	}
	t.sampled++
	for range sampledRounds {
		if err := claim.PlayAgainst(defender); err != nil {
			return err
		}
	}
	return nil
}

// defenders has one for each round. The engines search for different lengths, and so defend differently.
func defenders(random checker.Defender) []checker.Defender {
	var all []checker.Defender
	for range randomDefences {
		all = append(all, random)
	}
	e := engine.New(engine.Options{HashMB: 1, Network: nnue.Wide()})
	for round := range engineDefences {
		limits := engine.Limits{Nodes: 200 << (2 * round)}
		all = append(all, func(pos rules.Position) rules.Move { return e.Search(pos, limits).Lines[0].Moves[0] })
	}
	return all
}
