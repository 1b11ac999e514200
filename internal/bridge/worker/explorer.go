package worker

import (
	"math"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine/book"
	"github.com/breakthrough/breakthrough/internal/study/library"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// explorer answers for the stored games, and for the book, which is a file that the page fetches.
type explorer struct {
	*loadedGames
	book book.Book
}

// errNoBook tells the page to send the book's file, which every new worker needs.
var errNoBook = message.New("book.not-loaded", nil)

func addExplorer(requests bridge.Requests, games *loadedGames, room *coachRoom) {
	e := &explorer{loadedGames: games}
	bridge.Handle(requests, "explorer.openings", e.openings)
	handleCoached(requests, room, "explorer.objection", objection)
	bridge.HandleLong(requests, "book.load", e.loadBook)
	bridge.Handle(requests, "book.moves", e.bookMoves)
	bridge.Handle(requests, "book.pick", e.pick)
}

type openingsArgs struct {
	FEN    bridge.FEN     `json:"fen"`
	Viewer library.Viewer `json:"viewer,omitzero"`
	Filter library.Filter `json:"filter,omitzero"`
}

// foldedMove is a row's move. Mirror is the text of its mirror image, if the row stands for both.
type foldedMove struct {
	Move   bridge.MoveView `json:"move"`
	Mirror string          `json:"mirror,omitempty"`
}

func viewFolded(pos rules.Position, m rules.Move, folded bool) foldedMove {
	view := foldedMove{Move: bridge.ViewMove(pos, m)}
	if folded {
		view.Mirror = notation.MoveText(pos, m.Mirror())
	}
	return view
}

type openingView struct {
	foldedMove
	Games    int `json:"games"`
	BlueWins int `json:"blueWins"`
	RedWins  int `json:"redWins"`
	// Usual marks the move that the filter's player mostly makes.
	Usual bool `json:"usual,omitempty"`
}

func (e *explorer) openings(args openingsArgs) ([]openingView, error) {
	pos := args.FEN.Position
	views := []openingView{}
	openings := e.of(args.Viewer).Openings(pos, args.Filter)
	usual, hasUsual := args.Filter.Usual(pos, openings)
	for _, o := range openings {
		views = append(views, openingView{
			foldedMove: viewFolded(pos, o.Move, o.Mirrored),
			Games:      o.Games,
			BlueWins:   o.BlueWins,
			RedWins:    o.RedWins,
			Usual:      hasUsual && o.Move == usual,
		})
	}
	return views, nil
}

type objectionArgs struct {
	FEN  bridge.FEN  `json:"fen"`
	Move bridge.Move `json:"move"`
}

// objection returns what the engine has against a move, if anything.
func objection(c *coach.Coach, _ bridge.Call, args objectionArgs) (*message.Message, error) {
	if _, err := args.FEN.Play(args.Move.Rules()); err != nil {
		return nil, bridge.RefuseMove(args.Move, err)
	}
	if found, disliked := c.Object(args.FEN.Position, args.Move.Rules()); disliked {
		return new(found.Says(args.FEN.Position)), c.Err()
	}
	return nil, c.Err()
}

func (e *explorer) loadBook(call bridge.Call, _ bridge.None) (int, error) {
	loaded, err := book.Parse(string(call.Data))
	if err != nil || len(loaded) == 0 {
		return 0, errNoBook
	}
	e.book = loaded
	return len(loaded), nil
}

type bookArgs struct {
	FEN bridge.FEN `json:"fen"`
	// Apart lists two moves that mirror each other one by one.
	Apart bool `json:"apart,omitempty"`
}

type bookMoveView struct {
	foldedMove
	// Chances are the mover's, in percent to one decimal place.
	Chances float64 `json:"chances"`
}

func (e *explorer) bookMoves(args bookArgs) ([]bookMoveView, error) {
	if e.book == nil {
		return nil, errNoBook
	}
	pos := args.FEN.Position
	views := []bookMoveView{}
	folded := !args.Apart && pos == pos.Mirror()
	for _, choice := range e.book.Known(pos) {
		if !folded || choice.Move.From.File() < 4 {
			percent := math.Round(1000*coach.ForPeople(choice.Score.Chances())) / 10
			views = append(views, bookMoveView{viewFolded(pos, choice.Move, folded), percent})
		}
	}
	return views, nil
}

type pickArgs struct {
	FEN  bridge.FEN `json:"fen"`
	Seed uint64     `json:"seed"`
}

// pick returns level 10's move, if the book has the position.
func (e *explorer) pick(args pickArgs) (*bridge.Move, error) {
	if e.book == nil {
		return nil, errNoBook
	}
	if m, found := e.book.Pick(args.FEN.Position, args.Seed); found {
		return new(bridge.MoveOf(m)), nil
	}
	return nil, nil
}
