package page

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/play/round"
	"github.com/breakthrough/breakthrough/rules"
)

// snapshot is all that the play view draws.
type snapshot struct {
	Round roundView `json:"round"`
	// FEN and Turn are where play stands, whichever position is shown.
	FEN  bridge.FEN  `json:"fen"`
	Turn bridge.Side `json:"turn"`
	// Thinking is set while play waits for the computer.
	Thinking bool `json:"thinking"`
	// Quick is set against an opponent whose moves this program makes itself.
	Quick  bool          `json:"quick,omitempty"`
	Clocks *round.Clocks `json:"clocks,omitempty"`
	// Shown is how many moves lead to the position on the board.
	Shown int                 `json:"shown"`
	Board bridge.PositionView `json:"board"`
	// Left counts the pieces on the board.
	Left      map[bridge.Side]int `json:"left"`
	CanUndo   bool                `json:"canUndo"`
	CanRedo   bool                `json:"canRedo"`
	CanResign bool                `json:"canResign"`
	// Resigner is the side that would resign.
	Resigner bridge.Side `json:"resigner"`
	// CanRestore is set while a dropped round can be brought back.
	CanRestore bool           `json:"canRestore"`
	Settings   round.Settings `json:"settings"`
	MaxLevel   level.Level    `json:"maxLevel"`
	Tally      tallyView      `json:"tally"`
	// StepUp is a level to suggest after a run of wins.
	StepUp level.Level `json:"stepUp,omitempty"`
	// Unfiled counts the rounds that wait to be stored.
	Unfiled int     `json:"unfiled"`
	Log     logView `json:"log"`
	// Player is the current player's ID.
	Player string `json:"player"`
	// First is the ID of the player who is meant where a seat or a game names none.
	First string `json:"first,omitempty"`
	// Aliases are the current player's names in imported games.
	Aliases []string `json:"aliases,omitempty"`
	// Profiles is empty until a player is named or added.
	Profiles []log.Profile `json:"profiles,omitempty"`
	Standing standingView  `json:"standing"`
}

type roundView struct {
	ID      string            `json:"id"`
	Players round.Players     `json:"players"`
	Seats   [2]record.Seat    `json:"seats"`
	Terms   record.Terms      `json:"terms,omitzero"`
	Moves   []bridge.MoveView `json:"moves"`
	Outcome record.Ending     `json:"outcome,omitzero"`
	Helped  bool              `json:"helped"`
	// A round whose opponent changed, or that was set up, stays out of the tally.
	OpponentChanged bool `json:"opponentChanged"`
	SetUp           bool `json:"setUp"`
	EndsChapter     bool `json:"endsChapter,omitempty"`
}

// tallyView always has its list.
type tallyView struct {
	Blue     int         `json:"blue"`
	Red      int         `json:"red"`
	Helped   int         `json:"helped,omitempty"`
	Computer []log.Score `json:"computer"`
}

func takeSnapshot(s *round.Session) snapshot {
	r, totals, ledger := s.Round(), s.Log().Totals(), s.Log().Ledger()
	shown := r.After(s.Shown())
	stepUp, _ := s.StepUp()
	tally := tallyView(totals.Tally)
	tally.Computer = append([]log.Score{}, tally.Computer...)
	return snapshot{
		Round:    viewRound(r, s.Settings()),
		FEN:      bridge.FEN{Position: r.Position()},
		Turn:     bridge.Side(r.Position().Turn()),
		Thinking: r.ComputerToMove() && !s.Paused(),
		Quick:    isQuick(r),
		Clocks:   s.Clocks(),
		Shown:    s.Shown(),
		Board:    viewBoard(r, shown, s.Paused()),
		Left: map[bridge.Side]int{
			bridge.Side(rules.Blue): shown.Pieces(rules.Blue).Count(),
			bridge.Side(rules.Red):  shown.Pieces(rules.Red).Count(),
		},
		CanUndo:    s.CanUndo(),
		CanRedo:    s.CanRedo(),
		CanResign:  s.CanResign(),
		Resigner:   bridge.Side(r.Person()),
		CanRestore: s.CanRestore(),
		Settings:   s.Settings(),
		MaxLevel:   level.Max,
		Tally:      tally,
		StepUp:     stepUp,
		Unfiled:    s.Waiting(),
		Player:     s.Log().Current(),
		First:      ledger.First,
		Aliases:    totals.Aliases,
		Profiles:   ledger.Players(),
		Standing:   viewStanding(s),
		Log:        logView{ledger.Events, len(s.Log().Pending), s.Log().Stale, totals.Reset != ""},
	}
}

// viewBoard offers only the moves that a person may make now. While the computer
// thinks, the player may already pick up a piece, which has nowhere to go yet.
func viewBoard(r *round.Round, shown rules.Position, paused bool) bridge.PositionView {
	board := bridge.ViewPosition(shown)
	switch {
	case r.Over() || paused || shown != r.Position():
		clear(board.Destinations)
	case r.ComputerToMove():
		clear(board.Destinations)
		for square := range shown.Pieces(r.Person()).All() {
			board.Destinations[bridge.Square(square)] = []bridge.Square{}
		}
	}
	return board
}

func viewRound(r *round.Round, settings round.Settings) roundView {
	view := roundView{
		ID:              r.ID,
		Players:         r.Players(settings.Players),
		Moves:           make([]bridge.MoveView, len(r.Steps)),
		Seats:           r.Seats,
		Terms:           r.Terms,
		Outcome:         r.Ending,
		Helped:          r.Helped(),
		OpponentChanged: r.OpponentChanged,
		SetUp:           r.SetUp(),
		EndsChapter:     r.EndsChapter,
	}
	for i, step := range r.Steps {
		view.Moves[i] = bridge.ViewMove(r.After(i), step.Move)
	}
	return view
}
