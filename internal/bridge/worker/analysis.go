package worker

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
	"github.com/breakthrough/breakthrough/internal/study/library"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// addAnalysis serves the analysis board. The page sends the game with each edit,
// so a worker that dies takes nothing with it.
func addAnalysis(requests bridge.Requests) {
	bridge.Handle(requests, "analysis.open", openStored)
	bridge.Handle(requests, "analysis.read", readStudy)
	bridge.Handle(requests, "analysis.edit", editStudy)
	bridge.Handle(requests, "analysis.change", changeStored)
	bridge.Handle(requests, "analysis.san", spellAsSAN)
	bridge.Handle(requests, "analysis.setUp", setUp)
	bridge.Handle(requests, "analysis.link", analysis.Link)
	addAnalyst(requests)
}

// studyView is a game on the analysis board.
type studyView struct {
	// Entry is the game, ready to store.
	Entry   library.Entry   `json:"entry"`
	Summary library.Summary `json:"summary"`
	// Nodes 0 to Plies are the main line, so node n is the position after n moves.
	Nodes []nodeView `json:"nodes"`
	Plies int        `json:"plies"`
	// Clocks go with the main line's nodes.
	Clocks [][2]int64 `json:"clocks,omitempty"`
	// Current is where the edit that made this view led.
	Current int `json:"current"`
	// Fixed is set if the main line was played, and cannot change.
	Fixed bool `json:"fixed"`
	// SetUp is set if it does not begin from the usual start.
	SetUp bool `json:"setUp,omitempty"`
	// Idle is set for a study with no name, comment or variation.
	Idle bool `json:"idle"`
	// Review is the stored review, with its chances scaled for people.
	Review *review.Review `json:"review,omitempty"`
	// Notices tell of choices made in reading its text.
	Notices []message.Message `json:"notices,omitempty"`
	Flipped bool              `json:"flipped,omitempty"`
}

// nodeView is a position, and the move that led to it. Nodes name each other by index.
type nodeView struct {
	// Parent is 0 for the start position, which is node 0.
	Parent int `json:"parent"`
	// Children has first the move that goes on with this node's line; the rest open variations.
	Children []int `json:"children"`
	// Name tells the node from its siblings. The names from the start are its path.
	Name   string           `json:"name,omitempty"`
	FEN    bridge.FEN       `json:"fen"`
	Move   *bridge.MoveView `json:"move,omitempty"`
	Number int              `json:"number"`
	// NextNumber is that of a move played from here.
	NextNumber int      `json:"nextNumber"`
	Marks      []string `json:"marks,omitempty"`
	// Before is a comment that opens a variation.
	Before  string      `json:"before,omitempty"`
	Comment string      `json:"comment,omitempty"`
	Shapes  []shapeView `json:"shapes,omitempty"`
}

func viewStudy(entry library.Entry, tree *analysis.Tree, current *analysis.Node) studyView {
	game := tree.Game()
	nodes := tree.Nodes()
	game.ID = entry.Game.ID
	view := studyView{
		Entry:   entry,
		Summary: library.Summarize(game),
		Nodes:   viewNodes(nodes),
		Plies:   len(game.Played()),
		Clocks:  game.Clocks(),
		Current: slices.Index(nodes, current),
		Fixed:   tree.Fixed(),
		SetUp:   tree.Root.Position != rules.Start(),
		Idle:    tree.Idle(),
	}
	if entry.Game.Review != nil {
		if stored, err := review.Read(entry.Game.Review, game.Notation()); err == nil {
			view.Review = new(stored.ForPeople())
		}
	}
	return view
}

// viewNodes needs each node to come after its parent.
func viewNodes(nodes []*analysis.Node) []nodeView {
	views := make([]nodeView, len(nodes))
	indexes := make(map[*analysis.Node]int, len(nodes))
	childNames := make([][]string, len(nodes))
	for i, n := range nodes {
		indexes[n] = i
		childNames[i] = n.ChildNames()
		comment := record.ReadComment(n.Comment)
		node := nodeView{
			Parent:     indexes[n.Parent],
			Children:   []int{},
			FEN:        bridge.FEN{Position: n.Position},
			Number:     n.Number,
			NextNumber: n.NextNumber(),
			Before:     record.ReadComment(n.Before).Words,
			Comment:    comment.Words,
		}
		for _, shape := range comment.Shapes() {
			node.Shapes = append(node.Shapes, shapeView{shape.Ink, bridge.Square(shape.From), bridge.Square(shape.To)})
		}
		for _, mark := range n.Marks {
			node.Marks = append(node.Marks, mark.String())
		}
		if n.Parent != nil {
			parent := &views[node.Parent]
			node.Name = childNames[node.Parent][len(parent.Children)]
			node.Move = new(bridge.ViewMove(n.Parent.Position, n.Move))
			parent.Children = append(parent.Children, i)
		}
		views[i] = node
	}
	return views
}

func viewFromStart(stored library.Stored, game record.Game) (studyView, error) {
	tree := analysis.NewTree(game)
	entry, err := stored.Entry(tree.Game())
	if err != nil {
		return studyView{}, err
	}
	return viewStudy(entry, tree, tree.Root), nil
}

func openStored(stored library.Stored) (studyView, error) {
	game, err := stored.Open()
	if err != nil {
		return studyView{}, library.ErrDamaged
	}
	return viewFromStart(stored, game)
}

// spellAsSAN writes a game's PGN as Fairy-Stockfish reads it.
func spellAsSAN(pgn string) (string, error) {
	game, err := notation.ParseGame(pgn)
	if err != nil {
		return "", err
	}
	return game.SAN(), nil
}

type readArgs struct {
	// Text is one game or position in any spelling, or a link. None gives a fresh board.
	Text *string `json:"text,omitempty"`
	// Anew makes a study of its own. Otherwise one text is always the same study.
	Anew bool `json:"anew,omitempty"`
}

// readStudy makes a new study of anything that does not say who played it or how it ended.
func readStudy(args readArgs) (studyView, error) {
	written := notation.Game{Start: rules.Start()}
	if args.Text != nil {
		file, err := library.Open(*args.Text)
		if err != nil {
			return studyView{}, err
		}
		if file.Len() > 1 {
			return studyView{}, message.New("study.many-games", message.Values{"count": file.Len()})
		}
		written, err = file.Game(0)
		if err != nil {
			return studyView{}, err
		}
	}
	game := record.Read(written)
	end, _ := written.End()
	if len(written.Tags) == 0 && game.Ending == record.EndingAt(end) {
		game.Kind = record.Study
		game.Seats = [2]record.Seat{}
	}
	now := time.Now().UnixMilli()
	switch {
	case game.Kind == record.Played:
		game = library.Shared(game)
	case game.Kind == record.Study && args.Anew:
		game.ID = strconv.FormatUint(rand.Uint64(), 36)
		game.Changed = now
	case game.Kind == record.Study:
		game.ID = idOfText(written)
	}
	view, err := viewFromStart(library.Stored{Added: now}, game)
	view.Notices = library.Notices(written)
	view.Flipped = written.Flipped
	return view, err
}

// idOfText must never change, since studies that were stored from links have its results as their IDs.
func idOfText(written notation.Game) string {
	hash := fnv.New64a()
	hash.Write([]byte(written.PGN()))
	return strconv.FormatUint(hash.Sum64(), 36)
}

type setUpArgs struct {
	Pieces map[bridge.Square]bridge.Side `json:"pieces"`
	Turn   bridge.Side                   `json:"turn"`
}

// setUp refuses a position with the reason and the squares at fault.
func setUp(args setUpArgs) (bridge.FEN, error) {
	var pieces [2]rules.SquareSet
	for square, side := range args.Pieces {
		pieces[side] = pieces[side].With(rules.Square(square))
	}
	pos, atFault, err := analysis.SetUp(pieces[rules.Blue], pieces[rules.Red], rules.Side(args.Turn))
	if err != nil {
		return bridge.FEN{}, bridge.RefuseSquares(atFault, err)
	}
	return bridge.FEN{Position: pos}, nil
}
