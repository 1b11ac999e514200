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
	// CanBringBack is set while a dropped round is on offer.
	CanBringBack bool           `json:"canBringBack"`
	Settings     round.Settings `json:"settings"`
	MaxLevel     level.Level    `json:"maxLevel"`
	Tally        tallyView      `json:"tally"`
	// Unfiled counts the rounds that wait to be stored.
	Unfiled int     `json:"unfiled"`
	Log     logView `json:"log"`
	// Player is the current player's ID.
	Player string `json:"player"`
	// Aliases are the current player's names in imported games.
	Aliases []string `json:"aliases,omitempty"`
	// Players has everyone on this device.
	Players  []round.Player `json:"players"`
	Standing standingView   `json:"standing"`
}

type roundView struct {
	ID      string            `json:"id"`
	Players playersView       `json:"players"`
	Seats   [2]record.Seat    `json:"seats"`
	Terms   record.Terms      `json:"terms,omitzero"`
	Start   bridge.FEN        `json:"start"`
	Moves   []bridge.MoveView `json:"moves"`
	Outcome record.Ending     `json:"outcome,omitzero"`
	Helped  bool              `json:"helped"`
	// SetUp is set for a round from a chosen position, which stays out of the tally.
	SetUp       bool `json:"setUp"`
	EndsChapter bool `json:"endsChapter,omitempty"`
	// Day is the date of the latest move or of the ending, as [log.Date] counts it.
	Day int `json:"day,omitempty"`
}

// playersView says who plays the round.
type playersView struct {
	Computer bool `json:"computer"`
	round.Matchup
}

// tallyView always has its list.
type tallyView struct {
	Blue     int         `json:"blue"`
	Red      int         `json:"red"`
	Helped   int         `json:"helped,omitempty"`
	Computer []log.Score `json:"computer"`
}

func takeSnapshot(s *round.Session) snapshot {
	r := s.Round()
	account := s.Account()
	shown := r.After(s.Shown())
	tally := tallyView(account.Tally)
	tally.Computer = append([]log.Score{}, tally.Computer...)
	return snapshot{
		Round:    viewRound(r),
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
		CanUndo:   s.CanUndo(),
		CanRedo:   s.CanRedo(),
		CanResign: s.CanResign(),
		Resigner:  bridge.Side(r.Person()),
		// After an undo, Redo is the way back.
		CanBringBack: s.CanBringBack() && !s.CanRedo(),
		Settings:     s.Settings(),
		MaxLevel:     level.Max,
		Tally:        tally,
		Unfiled:      s.Waiting(),
		Player:       s.Current(),
		Aliases:      account.Aliases,
		Players:      s.Players(),
		Standing:     viewStanding(s),
		Log:          viewLog(s),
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

func viewRound(r *round.Round) roundView {
	view := roundView{
		ID:          r.ID,
		Players:     playersView{r.AgainstComputer(), r.Matchup()},
		Moves:       make([]bridge.MoveView, len(r.Steps)),
		Start:       bridge.FEN{Position: r.After(0)},
		Seats:       r.Seats,
		Terms:       r.Terms,
		Outcome:     r.Ending,
		Helped:      r.Helped(),
		SetUp:       r.SetUp(),
		EndsChapter: r.EndsChapter,
	}
	if r.Changed > 0 {
		view.Day = log.DayAt(r.Changed)
	} else if r.Over() {
		// Earlier releases kept only the time at which a round started.
		view.Day = log.DayAt(r.Started)
	}
	for i, step := range r.Steps {
		view.Moves[i] = bridge.ViewMove(r.After(i), step.Move)
	}
	return view
}
