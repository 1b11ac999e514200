package page

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/round"
	"github.com/breakthrough/breakthrough/rules"
)

// snapshot is all that the play view draws; web/src/play/snapshot.ts explains its fields.
type snapshot struct {
	Round      roundView           `json:"round"`
	FEN        bridge.FEN          `json:"fen"`
	Turn       bridge.Side         `json:"turn"`
	Thinking   bool                `json:"thinking"`
	Shown      int                 `json:"shown"`
	Board      bridge.PositionView `json:"board"`
	Left       map[bridge.Side]int `json:"left"`
	CanUndo    bool                `json:"canUndo"`
	CanRedo    bool                `json:"canRedo"`
	CanRestore bool                `json:"canRestore"`
	Settings   settingsView        `json:"settings"`
	MaxLevel   level.Level         `json:"maxLevel"`
	Tally      tallyView           `json:"tally"`
	StepUp     level.Level         `json:"stepUp,omitempty"`
	Unfiled    int                 `json:"unfiled"`
}

type roundView struct {
	ID              string            `json:"id"`
	Started         int64             `json:"started"`
	Players         playersView       `json:"players"`
	Start           bridge.FEN        `json:"start"`
	Moves           []bridge.MoveView `json:"moves"`
	Outcome         *bridge.Outcome   `json:"outcome,omitempty"`
	Helped          bool              `json:"helped"`
	OpponentChanged bool              `json:"opponentChanged"`
	SetUp           bool              `json:"setUp"`
}

type playersView struct {
	Computer bool        `json:"computer"`
	Level    level.Level `json:"level"`
	Human    bridge.Side `json:"human"`
}

type settingsView struct {
	playersView
	Bottom    bridge.Side `json:"bottom"`
	Sound     bool        `json:"sound"`
	Warnings  bool        `json:"warnings"`
	FairMatch bool        `json:"fairMatch"`
}

type tallyView struct {
	Blue     int         `json:"blue"`
	Red      int         `json:"red"`
	Helped   int         `json:"helped,omitempty"`
	Computer []scoreView `json:"computer"`
}

type scoreView struct {
	Level  level.Level `json:"level"`
	Wins   int         `json:"wins"`
	Helped int         `json:"helped"`
	Losses int         `json:"losses"`
	Run    int         `json:"run"`
}

func takeSnapshot(s *round.Session) snapshot {
	r, settings := s.Round(), s.Settings()
	shown := r.After(s.Shown())
	stepUp, _ := s.StepUp()
	waiting, _ := s.Unfiled()
	return snapshot{
		Round:    viewRound(r),
		FEN:      bridge.FEN{Position: r.Position()},
		Turn:     bridge.Side(r.Position().Turn()),
		Thinking: r.ComputerToMove(),
		Shown:    s.Shown(),
		Board:    viewBoard(r, shown),
		Left: map[bridge.Side]int{
			bridge.Side(rules.Blue): shown.Pieces(rules.Blue).Count(),
			bridge.Side(rules.Red):  shown.Pieces(rules.Red).Count(),
		},
		CanUndo:    s.CanUndo(),
		CanRedo:    s.CanRedo(),
		CanRestore: s.CanRestore(),
		Settings: settingsView{
			viewPlayers(settings.Players), bridge.Side(settings.Bottom), settings.Sound, settings.Warnings, settings.FairMatch,
		},
		MaxLevel: level.Max,
		Tally:    viewTally(s.Tally()),
		StepUp:   stepUp,
		Unfiled:  len(waiting),
	}
}

// viewBoard offers only the moves that a person may make now. While the computer
// thinks, the player may already pick up a piece, which has nowhere to go yet.
func viewBoard(r *round.Round, shown rules.Position) bridge.PositionView {
	board := bridge.ViewPosition(shown)
	switch {
	case r.Over() || shown != r.Position():
		clear(board.Destinations)
	case r.ComputerToMove():
		clear(board.Destinations)
		for square := range shown.Pieces(r.Players().Human).All() {
			board.Destinations[bridge.Square(square)] = []bridge.Square{}
		}
	}
	return board
}

func viewRound(r *round.Round) roundView {
	view := roundView{
		ID:              r.ID(),
		Started:         r.Started().UnixMilli(),
		Players:         viewPlayers(r.Players()),
		Start:           bridge.FEN{Position: r.After(0)},
		Moves:           []bridge.MoveView{},
		Outcome:         bridge.ViewOutcome(r.Position()),
		Helped:          r.Helped(),
		OpponentChanged: r.OpponentChanged(),
		SetUp:           r.SetUp(),
	}
	for i, m := range r.Moves() {
		view.Moves = append(view.Moves, bridge.ViewMove(r.After(i), m))
	}
	if winner, _ := r.Winner(); r.Resigned() {
		view.Outcome = &bridge.Outcome{Winner: bridge.Side(winner), By: "resignation"}
	}
	return view
}

func viewPlayers(p round.Players) playersView {
	return playersView{p.Computer, p.Level, bridge.Side(p.Human)}
}

func viewTally(t round.Tally) tallyView {
	view := tallyView{Blue: t.TwoPlayers[rules.Blue], Red: t.TwoPlayers[rules.Red], Helped: t.TwoPlayersHelped, Computer: []scoreView{}}
	for l, score := range t.Computer {
		if score != (round.Score{}) {
			view.Computer = append(view.Computer, scoreView{level.Level(l), score.Wins, score.Helped, score.Losses, score.Run})
		}
	}
	return view
}

type unfiled struct {
	Rounds  []roundView `json:"rounds"`
	Receipt int         `json:"receipt"`
}

func viewUnfiled(s *round.Session) unfiled {
	rounds, receipt := s.Unfiled()
	view := unfiled{make([]roundView, len(rounds)), receipt}
	for i, r := range rounds {
		view.Rounds[i] = viewRound(r)
	}
	return view
}
