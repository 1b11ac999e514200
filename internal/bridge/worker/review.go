package worker

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/debrief"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/engine/solver"
	"github.com/breakthrough/breakthrough/internal/learn/progress"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
	"github.com/breakthrough/breakthrough/internal/study/library"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func addReview(requests bridge.Requests, room *coachRoom) {
	handleCoached(requests, room, "review.open", openReview)
	handleCoached(requests, room, "review.stretch", examineStretch)
	bridge.HandleReporting(requests, "review.prove", room.prover.proveGame)
	bridge.Handle(requests, "review.plan", planReview)
	bridge.Handle(requests, "review.join", joinStretches)
	handleCoached(requests, room, "review.retry", retryMistake)
}

type reviewArgs struct {
	// Game holds its review, if it has one.
	Game library.Stored `json:"game"`
	// Viewer is spoken to in their own games.
	Viewer record.Someone `json:"viewer,omitzero"`
	// Level is the viewer's own.
	Level level.Level `json:"level,omitempty"`
	// Shown is the level that the viewer's imported games show.
	Shown level.Level `json:"shown,omitempty"`
}

type reviewedGame struct {
	Summary     library.Summary     `json:"summary"`
	Start       bridge.PositionView `json:"start"`
	FirstNumber int                 `json:"firstNumber"`
	Steps       []bridge.LineStep   `json:"steps"`
	Clocks      [][2]int64          `json:"clocks,omitempty"`
	// Shown is the review with a person's chances. It is not for storing.
	Shown *review.Review `json:"shown,omitempty"`
	// Debriefs come with it: the reader's, then the other side's unless that is the computer.
	Debriefs []debriefView `json:"debriefs"`
}

// debriefView is a debrief, with the stage of the course that teaches its idea.
type debriefView struct {
	debrief.Debrief
	// Stage is missing if the reader is past it.
	Stage *stageLink `json:"stage,omitempty"`
}

type stageLink struct {
	ID    string          `json:"id"`
	Title message.Message `json:"title"`
}

// lessonFor returns nil if the stage that teaches a subject is far below a player of this level.
func lessonFor(subject coach.Note, player level.Level) *stageLink {
	stage, fits := progress.CureFor(subject, player)
	if !fits {
		return nil
	}
	return &stageLink{stage.ID, stage.Title.Message()}
}

func viewDebrief(d debrief.Debrief, reader debrief.Reader) debriefView {
	return debriefView{d, lessonFor(d.Subject, reader.Level)}
}

// openReview leaves out a stored review that it cannot read: one can always be made again.
func openReview(c *coach.Coach, _ bridge.Call, args reviewArgs) (reviewedGame, error) {
	played, err := args.Game.Open()
	if err != nil {
		return reviewedGame{}, err
	}
	game := played.Notation()
	opened := reviewedGame{
		Summary:     library.Summarize(played),
		Start:       bridge.ViewPosition(game.Start),
		FirstNumber: max(game.FirstNumber, 1),
		Steps:       bridge.ViewLine(game.Start, game.Moves()),
		Clocks:      played.Clocks(),
		Debriefs:    []debriefView{},
	}
	if stored, err := review.Read(args.Game.Review, game); err == nil {
		opened.Shown = new(stored.ForPeople())
		for _, reader := range debrief.Readers(played, stored, debrief.Viewer{Someone: args.Viewer, Level: args.Level, Shown: args.Shown}) {
			opened.Debriefs = append(opened.Debriefs, viewDebrief(debrief.Of(c, played, stored, reader), reader))
		}
	}
	return opened, c.Err()
}

type planArgs struct {
	PGN string `json:"pgn"`
}

// planReview returns the number of stretches.
func planReview(args planArgs) (int, error) {
	game, err := notation.ParseGame(args.PGN)
	return review.Stretches(game), err
}

type stretchArgs struct {
	PGN   string `json:"pgn"`
	Index int    `json:"index"`
	// Deep is given for a deep review.
	Deep *provedGame `json:"deep,omitempty"`
}

func examineStretch(c *coach.Coach, _ bridge.Call, args stretchArgs) (review.Stretch, error) {
	game, err := notation.ParseGame(args.PGN)
	if err != nil {
		return review.Stretch{}, err
	}
	if args.Deep != nil {
		return review.ExamineDeeply(c, game, args.Index, args.Deep.Proofs)
	}
	return review.Examine(c, game, args.Index)
}

type proveGameArgs struct {
	PGN string `json:"pgn"`
	// Quick is the game's review so far, as it is stored.
	Quick review.Review `json:"quick"`
}

type provedGame struct {
	Proofs []review.Proof `json:"proofs"`
}

// proveGame is the first half of a deep review. It reports the percentage of the positions that are done.
func (s *sharedProver) proveGame(call bridge.Call, args proveGameArgs, report func(int)) (provedGame, error) {
	game, err := notation.ParseGame(args.PGN)
	if err != nil {
		return provedGame{}, err
	}
	limits := solver.Limits{Nodes: review.SolverNodes, Stop: call.Stop}
	var proofs []review.Proof
	if unready := s.use(func(prover *analysis.Prover) {
		proofs, err = review.Prove(prover.Solver(), game, args.Quick, limits, report)
	}); unready != nil {
		return provedGame{}, unready
	}
	return provedGame{proofs}, err
}

// solveTry is a [coach.Solve]. It starts from what the deep review has left in the solver.
func (s *sharedProver) solveTry(pos rules.Position, stop func() bool) (winner rules.Side, proved bool, err error) {
	err = s.use(func(prover *analysis.Prover) { winner, proved = review.SolveTry(prover.Solver(), pos, stop) })
	return winner, proved, err
}

type joinArgs struct {
	PGN string `json:"pgn"`
	// Stretches are the game's first, or all of them.
	Stretches []review.Stretch `json:"stretches"`
}

type joinedReview struct {
	Review review.Review `json:"review"`
	// Shown has a person's chances.
	Shown review.Review `json:"shown"`
}

func joinStretches(args joinArgs) (joinedReview, error) {
	game, err := notation.ParseGame(args.PGN)
	if err != nil {
		return joinedReview{}, err
	}
	joined, err := review.Join(game, args.Stretches)
	return joinedReview{joined, joined.ForPeople()}, err
}

type retryArgs struct {
	FEN bridge.FEN `json:"fen"`
	// Marked is the review's move from that position.
	Marked review.Move `json:"marked"`
	Move   bridge.Move `json:"move"`
}

func retryMistake(c *coach.Coach, _ bridge.Call, args retryArgs) (bridge.VerdictView, error) {
	verdict, err := review.Retry(c, args.FEN.Position, args.Marked, args.Move.Rules())
	if err != nil {
		return bridge.VerdictView{}, bridge.RefuseMove(args.Move, err)
	}
	return bridge.ViewVerdict(args.FEN.Position, args.Move.Rules(), verdict), nil
}
