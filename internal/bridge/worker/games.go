package worker

import (
	"encoding/json"
	"math"
	"reflect"
	"sync"
	"sync/atomic"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/study/library"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// loadedGames holds the index that the page last loaded from storage.
type loadedGames struct {
	index atomic.Pointer[library.Index]
	// viewed spares each key of a search the work of finding the player's games again.
	viewed atomic.Pointer[viewedGames]
}

// viewedGames is one viewer's part of an index.
type viewedGames struct {
	all    *library.Index
	viewer library.Viewer
	own    library.Index
	people func() []library.Person
}

// addGames serves the list of games and the insights.
func addGames(requests bridge.Requests) *loadedGames {
	s := &loadedGames{}
	s.index.Store(&library.Index{})
	bridge.HandleLong(requests, "games.load", s.load)
	bridge.HandleLong(requests, "games.check", checkGists)
	bridge.Handle(requests, "games.list", s.list)
	bridge.Handle(requests, "games.ids", s.ids)
	bridge.Handle(requests, "games.arrange", s.arrange)
	bridge.Handle(requests, "games.owns", owns)
	bridge.Handle(requests, "games.people", s.people)
	bridge.Handle(requests, "games.likelyOwner", s.likelyOwner)
	bridge.Handle(requests, "games.insights", s.insights)
	bridge.Handle(requests, "games.backlog", s.backlog)
	bridge.Handle(requests, "games.unreviewed", s.unreviewed)
	bridge.Handle(requests, "games.opponents", s.opponents)
	bridge.Handle(requests, "games.gallery", s.gallery)
	bridge.Handle(requests, "games.level", func(args viewerArgs) (level.Level, error) { return s.of(args.Viewer).LevelShown(), nil })
	bridge.HandleLong(requests, "games.summaries", summarizeGists)
	return s
}

// gistCounts says how many gists could be read, and how many are damaged or of another version.
type gistCounts struct {
	Read   int `json:"read"`
	Unread int `json:"unread"`
}

func (s *loadedGames) load(call bridge.Call, _ bridge.None) (gistCounts, error) {
	// The games that were viewed would keep the old index in memory.
	s.viewed.Store(nil)
	index, unread := library.NewIndex(string(call.Data))
	s.index.Store(&index)
	return gistCounts{Read: index.Len(), Unread: len(unread)}, nil
}

// checkGists returns the indexes of the gists that are damaged.
func checkGists(call bridge.Call, _ bridge.None) ([]int, error) {
	_, damaged := library.NewIndex(string(call.Data))
	return append([]int{}, damaged...), nil
}

// summarizeGists describes the games of gists that are not in the index, such as those in the bin.
func summarizeGists(call bridge.Call, viewer library.Viewer) ([]library.Summary, error) {
	index, _ := library.NewIndex(string(call.Data))
	return index.Of(viewer).Find(library.Query{}).First(math.MaxInt), nil
}

type findArgs struct {
	Query  library.Query  `json:"query"`
	Viewer library.Viewer `json:"viewer,omitzero"`
}

type listArgs struct {
	library.Query
	Viewer library.Viewer `json:"viewer,omitzero"`
	Limit  int            `json:"limit"`
}

type gameList struct {
	Games []library.Summary `json:"games"`
	Found int               `json:"found"`
	Total int               `json:"total"`
	// Unreviewed counts the games found that could be reviewed, and are not.
	Unreviewed int `json:"unreviewed"`
	// About names the figure or the move whose games these are.
	About *message.Message `json:"about,omitempty"`
}

func (s *loadedGames) list(args listArgs) (gameList, error) {
	own := s.of(args.Viewer)
	found := own.Find(args.Query)
	return gameList{found.First(args.Limit), found.Len(), own.Len(), found.Unreviewed(), found.About}, nil
}

func (s *loadedGames) ids(args findArgs) ([]string, error) {
	return s.of(args.Viewer).Find(args.Query).IDs(), nil
}

type viewerArgs struct {
	Viewer library.Viewer `json:"viewer"`
}

func (s *loadedGames) view(viewer library.Viewer) *viewedGames {
	all := s.index.Load()
	viewed := s.viewed.Load()
	if viewed == nil || viewed.all != all || !reflect.DeepEqual(viewed.viewer, viewer) {
		own := all.Of(viewer)
		viewed = &viewedGames{all, viewer, own, sync.OnceValue(own.People)}
		s.viewed.Store(viewed)
	}
	return viewed
}

func (s *loadedGames) of(viewer library.Viewer) library.Index { return s.view(viewer).own }

func (s *loadedGames) people(args viewerArgs) ([]library.Person, error) {
	return s.view(args.Viewer).people(), nil
}

func (s *loadedGames) opponents(args listArgs) ([]library.Person, error) {
	return library.Opponents(s.view(args.Viewer).people(), args.Query, args.Limit), nil
}

func (s *loadedGames) insights(args viewerArgs) (library.Overview, error) {
	return s.of(args.Viewer).Overview(), nil
}

type galleryArgs struct {
	viewerArgs
	Habit string `json:"habit"`
	Limit int    `json:"limit"`
	// Level is the viewer's own.
	Level level.Level `json:"level,omitempty"`
}

// galleryView is a gallery, with the stage of the course that cures its habit.
type galleryView struct {
	library.Gallery
	// Stage is missing if the viewer is past it.
	Stage *stageLink `json:"stage,omitempty"`
}

func (s *loadedGames) gallery(args galleryArgs) (galleryView, error) {
	own := s.of(args.Viewer)
	gallery, found := own.Gallery(args.Habit, args.Limit)
	if !found {
		return galleryView{}, message.New("insights.gallery.gone", nil)
	}
	cause := coach.Note{Code: coach.Code(gallery.Habit)}
	return galleryView{gallery, lessonFor(cause, max(args.Level, own.LevelShown()))}, nil
}

type ownerArgs struct {
	viewerArgs
	// IDs are those of an import's games.
	IDs []string `json:"ids"`
}

func (s *loadedGames) likelyOwner(args ownerArgs) (*library.Person, error) {
	return s.of(args.Viewer).LikelyOwner(args.IDs), nil
}

type backlogArgs struct {
	viewerArgs
	Newest int `json:"newest"`
	// Query chooses a list's games. Without one, they are the viewer's own.
	Query *library.Query `json:"query,omitempty"`
}

func (s *loadedGames) backlog(args backlogArgs) (library.Backlog, error) {
	own := s.of(args.Viewer)
	if args.Query != nil {
		return own.Find(*args.Query).Backlog(args.Newest), nil
	}
	return own.Backlog(args.Newest), nil
}

// unreviewed lists the games that a backlog only counts.
func (s *loadedGames) unreviewed(args backlogArgs) ([]library.Unreviewed, error) {
	backlog, err := s.backlog(args)
	return backlog.Waiting, err
}

func (s *loadedGames) arrange(ids []string) (map[string]library.Rank, error) {
	return s.index.Load().Arrange(ids), nil
}

type ownsArgs struct {
	viewerArgs
	// Game is a value as the page found it.
	Game json.RawMessage `json:"game"`
}

func owns(args ownsArgs) (bool, error) {
	var game library.Stored
	if json.Unmarshal(args.Game, &game) != nil {
		return false, library.ErrDamaged
	}
	return args.Viewer.Owns(game), nil
}
