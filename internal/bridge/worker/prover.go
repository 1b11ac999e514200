package worker

import (
	"sync"
	"time"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine/solver"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// progressInterval is as often as a reader can take in a changing figure.
const progressInterval = 400 * time.Millisecond

// addProver serves "Prove it" and "Try to stop it".
func addProver(requests bridge.Requests) *sharedProver {
	shared := new(sharedProver)
	bridge.HandleReporting(requests, "analysis.prove", shared.prove)
	bridge.HandleLong(requests, "analysis.answer", shared.answer)
	bridge.Handle(requests, "analysis.defend", defend)
	return shared
}

// sharedProver lets requests take turns with one prover. A worker has no other, since WebAssembly never gives memory back.
type sharedProver struct {
	mu     sync.Mutex
	prover *analysis.Prover // made on first use
}

// use runs some work once the prover is free.
func (s *sharedProver) use(work func(*analysis.Prover)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.prover == nil {
		wide, err := wideNetwork()
		if err != nil {
			return err
		}
		s.prover = analysis.NewProver(wide)
	}
	work(s.prover)
	return nil
}

type proveArgs struct {
	FEN          bridge.FEN `json:"fen"`
	Milliseconds int        `json:"milliseconds"`
}

// proofView is all that the solver has proved of a position.
type proofView struct {
	// Winner is left out until the position itself is proved.
	Winner *bridge.Side `json:"winner,omitempty"`
	Moves  []provenMove `json:"moves"`
}

type provenMove struct {
	Winner bridge.Side `json:"winner"`
	// Line starts with the move.
	Line []bridge.MoveView `json:"line"`
}

// proofProgress has one of its fields set.
type proofProgress struct {
	// Positions counts those that the solver has looked at.
	Positions uint64     `json:"positions,omitempty"`
	Proof     *proofView `json:"proof,omitempty"`
}

func (s *sharedProver) prove(call bridge.Call, args proveArgs, report func(proofProgress)) (proofView, error) {
	pos := args.FEN.Position
	var proof analysis.Proof
	err := s.use(func(prover *analysis.Prover) {
		reported := time.Now()
		deadline := reported.Add(time.Duration(args.Milliseconds) * time.Millisecond)
		proof = prover.Prove(pos, analysis.Watcher{
			Stop:  func() bool { return call.Stop() || time.Now().After(deadline) },
			Found: func(sofar analysis.Proof) { report(proofProgress{Proof: new(viewProof(pos, sofar))}) },
			Working: func(progress solver.Progress) {
				if time.Since(reported) >= progressInterval {
					reported = time.Now()
					report(proofProgress{Positions: progress.Nodes})
				}
			},
		})
	})
	return viewProof(pos, proof), err
}

func viewProof(pos rules.Position, proof analysis.Proof) proofView {
	view := proofView{Moves: []provenMove{}}
	if proof.Position != nil {
		view.Winner = new(bridge.Side(proof.Position.Winner))
	}
	for _, win := range proof.Moves {
		view.Moves = append(view.Moves, provenMove{bridge.Side(win.Winner), viewMoves(pos, win.Line)})
	}
	return view
}

// answer plays the winner's move from the proof.
func (s *sharedProver) answer(call bridge.Call, fen bridge.FEN) (bridge.LineStep, error) {
	var move rules.Move
	var found bool
	err := s.use(func(prover *analysis.Prover) { move, found = prover.Answer(fen.Position, call.Stop) })
	if err != nil {
		return bridge.LineStep{}, err
	}
	if !found {
		return bridge.LineStep{}, message.New("analysis.proof.no-answer", nil)
	}
	return bridge.ViewLine(fen.Position, []rules.Move{move})[0], nil
}

type defendArgs struct {
	FEN  bridge.FEN  `json:"fen"`
	Move bridge.Move `json:"move"`
}

// defend plays the defender's move, or says why the rules refuse it.
func defend(args defendArgs) (bridge.LineStep, error) {
	if _, err := args.FEN.Play(args.Move.Rules()); err != nil {
		return bridge.LineStep{}, bridge.RefuseMove(args.Move, err)
	}
	return bridge.ViewLine(args.FEN.Position, []rules.Move{args.Move.Rules()})[0], nil
}
