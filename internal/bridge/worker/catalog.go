package worker

import (
	"math"
	"sync/atomic"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/study/insight"
	"github.com/breakthrough/breakthrough/internal/study/library"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// desk holds the catalog that the page last loaded from storage.
type desk struct {
	catalog atomic.Pointer[library.Catalog]
	// restoring matches the games of a backup, which comes in parts.
	restoring atomic.Pointer[library.Matcher]
}

// addCatalog serves the list of games and the insights.
func addCatalog(table bridge.Table) *desk {
	s := &desk{}
	s.catalog.Store(&library.Catalog{})
	bridge.HandleLong(table, "catalog.load", s.load)
	bridge.HandleLong(table, "catalog.check", checkCards)
	bridge.Handle(table, "catalog.list", s.list)
	bridge.Handle(table, "catalog.ids", s.ids)
	bridge.Handle(table, "catalog.people", s.people)
	bridge.Handle(table, "catalog.likelyOwner", s.likelyOwner)
	bridge.Handle(table, "catalog.insights", s.insights)
	bridge.Handle(table, "catalog.backlog", s.backlog)
	bridge.HandleLong(table, "catalog.summaries", summarizeCards)
	return s
}

// load returns how many cards could be read.
func (s *desk) load(call bridge.Call, _ bridge.None) (int, error) {
	catalog, _ := library.NewCatalog(string(call.Data))
	s.catalog.Store(&catalog)
	return catalog.Len(), nil
}

// checkCards returns the indexes of the cards that are damaged.
func checkCards(call bridge.Call, _ bridge.None) ([]int, error) {
	_, damaged := library.NewCatalog(string(call.Data))
	return append([]int{}, damaged...), nil
}

// summarizeCards describes the games of cards that are not in the catalog, such as those in the bin.
func summarizeCards(call bridge.Call, viewer library.Viewer) ([]library.Summary, error) {
	catalog, _ := library.NewCatalog(string(call.Data))
	return catalog.Of(viewer).Find(library.Query{}).First(math.MaxInt), nil
}

type findArgs struct {
	Query  library.Query  `json:"query"`
	Viewer library.Viewer `json:"viewer,omitzero"`
}

type listArgs struct {
	library.Query
	Viewer     library.Viewer `json:"viewer,omitzero"`
	Limit      int            `json:"limit"`
	LastBackup int64          `json:"lastBackup"`
	Persistent bool           `json:"persistent"`
}

type gameList struct {
	Games []library.Summary `json:"games"`
	Found int               `json:"found"`
	Total int               `json:"total"`
	// About names the figure or the move whose games these are.
	About *message.Message `json:"about,omitempty"`
	// NeedsBackup counts the games that are in no backup, if they are enough to suggest one.
	NeedsBackup int `json:"needsBackup"`
}

func (s *desk) list(args listArgs) (gameList, error) {
	own := s.of(args.Viewer)
	found := own.Find(args.Query)
	return gameList{found.First(args.Limit), found.Len(), own.Len(), found.About, s.catalog.Load().NeedsBackup(args.LastBackup, args.Persistent)}, nil
}

func (s *desk) ids(args findArgs) ([]string, error) {
	return s.of(args.Viewer).Find(args.Query).IDs(), nil
}

type viewerArgs struct {
	Viewer library.Viewer `json:"viewer"`
}

func (s *desk) of(viewer library.Viewer) library.Catalog { return s.catalog.Load().Of(viewer) }

func (s *desk) people(args viewerArgs) ([]library.Person, error) {
	return s.of(args.Viewer).People(), nil
}

func (s *desk) insights(args viewerArgs) (insight.Report, error) {
	return s.of(args.Viewer).Insights(), nil
}

type ownerArgs struct {
	viewerArgs
	// IDs are those of an import's games.
	IDs []string `json:"ids"`
}

func (s *desk) likelyOwner(args ownerArgs) (*library.Person, error) {
	return s.of(args.Viewer).LikelyOwner(args.IDs), nil
}

type backlogArgs struct {
	viewerArgs
	Newest int `json:"newest"`
}

func (s *desk) backlog(args backlogArgs) (library.Backlog, error) {
	return s.of(args.Viewer).Backlog(args.Newest), nil
}
