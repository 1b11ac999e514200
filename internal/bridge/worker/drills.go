package worker

import (
	"encoding/json"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/learn/drill"
	"github.com/breakthrough/breakthrough/internal/learn/progress"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/insight"
	"github.com/breakthrough/breakthrough/internal/study/library"
	"github.com/breakthrough/breakthrough/internal/study/practice"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

func addDrills(requests bridge.Requests, room *coachRoom, l *learner) {
	handleCoached(requests, room, "drill.make", l.makeDrills)
	handleProgress(requests, l, "drill.deck", viewDeck)
	bridge.Handle(requests, "drill.renew", renewDrill)
	handleCoached(requests, room, "drill.try", tryDrill)
	handleCoached(requests, room, "drill.reason", explainDrill)
}

type makeDrillsArgs struct {
	Player record.Someone `json:"player"`
	Habit  string         `json:"habit,omitempty"`
	// Game holds its review.
	Game library.Stored `json:"game"`
}

func (l *learner) makeDrills(c *coach.Coach, _ bridge.Call, args makeDrillsArgs) ([]log.Drill, error) {
	if l.progress == nil {
		return nil, errInterrupted
	}
	game, err := args.Game.Open()
	if err != nil {
		return nil, err
	}
	reviewed, err := review.Read(args.Game.Review, game.Notation())
	if err != nil {
		return nil, err
	}
	made, err := deckOf(l.progress, args.Habit).Make(c, args.Player, game, reviewed)
	return append([]log.Drill{}, made...), err
}

// deckOf returns the cards of one habit of the insights, or for "" all.
func deckOf(p *progress.Progress, habit string) drill.Deck {
	if found, known := insight.HabitOf(coach.Code(habit)); known {
		return p.Deck.Only(found.Causes)
	}
	return p.Deck
}

type deckArgs struct {
	Date log.Date `json:"date"`
	// Shown is the ID of the card on the board.
	Shown string `json:"shown,omitempty"`
	Habit string `json:"habit,omitempty"`
}

type deckView struct {
	drill.Summary
	Due      int `json:"due"`
	Answered int `json:"answered"`
	// Next is the first of the cards that are due.
	Next *drillView `json:"next,omitempty"`
	// Wait is the days until the card on the board comes back.
	Wait int `json:"wait"`
	// Habit is the name of the one that is practised.
	Habit *message.Message `json:"habit,omitempty"`
}

type drillView struct {
	ID       string              `json:"id"`
	Game     string              `json:"game"`
	Position bridge.PositionView `json:"position"`
	LastMove *bridge.Move        `json:"lastMove,omitempty"`
	// Played is missing if the drill asks for a study's move.
	Played   *bridge.MoveView  `json:"played,omitempty"`
	Solution []bridge.LineStep `json:"solution"`
	Mirrored bool              `json:"mirrored"`
	// Card is handed back with each try.
	Card json.RawMessage `json:"card"`
}

func viewDeck(p *progress.Progress, args deckArgs) (deckView, error) {
	deck := deckOf(p, args.Habit)
	day := args.Date.Day
	due := deck.Due(day)
	view := deckView{Summary: deck.Summary(day), Due: len(due), Answered: deck.Answered(day), Wait: deck.Wait(args.Shown, day)}
	if habit, known := insight.HabitOf(coach.Code(args.Habit)); known {
		view.Habit = &habit.Name
	}
	if len(due) == 0 {
		return view, nil
	}
	card, err := due[0].Card()
	if err == nil {
		view.Next = viewDrill(due[0].ID, due[0].Mirrored(), card)
	}
	return view, err
}

func viewDrill(id string, mirrored bool, card drill.Card) *drillView {
	view := &drillView{
		ID:       id,
		Game:     card.Game,
		Position: bridge.ViewPosition(card.Position),
		Solution: bridge.ViewLine(card.Position, []rules.Move{card.Better()}),
		Mirrored: mirrored,
		Card:     card.Encode(),
	}
	if !card.IsStudy() {
		view.Played = new(bridge.ViewMove(card.Position, card.Played()))
	}
	if card.Last != nil {
		view.LastMove = new(bridge.MoveOf(*card.Last))
	}
	return view
}

type renewDrillArgs struct {
	ID    string          `json:"id"`
	Card  json.RawMessage `json:"card"`
	Study library.Stored  `json:"study"`
}

type renewedDrill struct {
	// Drill is missing if the study no longer has a move there.
	Drill *drillView `json:"drill,omitempty"`
}

// renewDrill gives a study's drill the answers that the study has now.
func renewDrill(args renewDrillArgs) (renewedDrill, error) {
	card, err := drill.Decode(args.Card)
	if err != nil {
		return renewedDrill{}, err
	}
	study, err := args.Study.Open()
	if err != nil {
		return renewedDrill{}, library.ErrDamaged
	}
	if renewed, stands := practice.Renew(study, card); stands {
		return renewedDrill{viewDrill(args.ID, false, renewed)}, nil
	}
	return renewedDrill{}, nil
}

type tryDrillArgs struct {
	Card json.RawMessage `json:"card"`
	Move bridge.Move     `json:"move"`
}

func tryDrill(c *coach.Coach, _ bridge.Call, args tryDrillArgs) (bridge.VerdictView, error) {
	card, err := drill.Decode(args.Card)
	if err != nil {
		return bridge.VerdictView{}, err
	}
	verdict, err := card.Try(c, args.Move.Rules())
	if err != nil {
		return bridge.VerdictView{}, bridge.RefuseMove(args.Move, err)
	}
	return bridge.ViewVerdict(card.Position, args.Move.Rules(), verdict), nil
}

func explainDrill(c *coach.Coach, _ bridge.Call, stored json.RawMessage) (coach.Note, error) {
	card, err := drill.Decode(stored)
	if err != nil {
		return coach.Note{}, err
	}
	return card.Reason(c), c.Err()
}
