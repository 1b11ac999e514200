package worker

import (
	"sync/atomic"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/library"
	"github.com/breakthrough/breakthrough/notation"
)

// shelf holds the catalog that the page last loaded from storage.
type shelf struct {
	catalog atomic.Pointer[library.Catalog]
}

// addCatalog serves the list of games and the openings.
func addCatalog(table bridge.Table) {
	s := &shelf{}
	s.catalog.Store(&library.Catalog{})
	bridge.HandleLong(table, "catalog.load", s.load)
	bridge.Handle(table, "catalog.list", s.list)
	bridge.Handle(table, "catalog.ids", s.ids)
	bridge.Handle(table, "catalog.openings", s.openings)
}

// load returns the indexes of the cards that are damaged.
func (s *shelf) load(call bridge.Call, _ bridge.None) ([]int, error) {
	catalog, damaged := library.NewCatalog(string(call.Data))
	s.catalog.Store(&catalog)
	return append([]int{}, damaged...), nil
}

type listArgs struct {
	library.Query
	Limit      uint  `json:"limit"`
	LastBackup int64 `json:"lastBackup"`
	Persistent bool  `json:"persistent"`
}

type gameList struct {
	Games       []*library.Summary `json:"games"`
	Found       int                `json:"found"`
	Total       int                `json:"total"`
	NeedsBackup int                `json:"needsBackup"`
}

func (s *shelf) list(args listArgs) (gameList, error) {
	catalog := s.catalog.Load()
	found := catalog.Find(args.Query)
	shown := found[:min(args.Limit, uint(len(found)))]
	return gameList{shown, len(found), catalog.Len(), catalog.NeedsBackup(args.LastBackup, args.Persistent)}, nil
}

func (s *shelf) ids(query library.Query) ([]string, error) {
	ids := []string{}
	for _, game := range s.catalog.Load().Find(query) {
		ids = append(ids, game.ID)
	}
	return ids, nil
}

type openingView struct {
	Move bridge.MoveView `json:"move"`
	// Mirror is the text of a move that is counted with this one.
	Mirror   string `json:"mirror,omitempty"`
	Games    int    `json:"games"`
	BlueWins int    `json:"blueWins"`
	RedWins  int    `json:"redWins"`
}

func (s *shelf) openings(args struct{ FEN bridge.FEN }) ([]openingView, error) {
	pos, views := args.FEN.Position, []openingView{}
	for _, o := range s.catalog.Load().Openings(pos) {
		view := openingView{Move: bridge.ViewMove(pos, o.Move), Games: o.Games, BlueWins: o.BlueWins, RedWins: o.RedWins}
		if o.Mirrored {
			view.Mirror = notation.MoveText(pos, o.Move.Mirror())
		}
		views = append(views, view)
	}
	return views, nil
}
