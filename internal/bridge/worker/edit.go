package worker

import (
	"slices"
	"time"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
	"github.com/breakthrough/breakthrough/internal/study/library"
	"github.com/breakthrough/breakthrough/rules"
)

type editArgs struct {
	// Game is the latest copy, which may have notes that the player has not seen.
	Game library.Stored `json:"game"`
	Edit edit           `json:"edit"`
}

// edit is one change at a node. With none set, it only finds the node.
type edit struct {
	Path    []string      `json:"path"`
	Play    []bridge.Move `json:"play,omitempty"`
	Remove  bool          `json:"remove,omitempty"`
	Promote bool          `json:"promote,omitempty"`
	Comment *commentEdit  `json:"comment,omitempty"`
	Draw    *drawEdit     `json:"draw,omitempty"`
	// PutBack is the game as it was before the node was removed.
	PutBack *library.Stored `json:"putBack,omitempty"`
	Name    *string         `json:"name,omitempty"`
	// Helped notes that a round which may go on has been analysed.
	Helped bool `json:"helped,omitempty"`
}

type commentEdit struct {
	Words string `json:"words"`
	// Seen has what the words replace: the comment that the writer began from, and their own earlier wordings.
	Seen []string `json:"seen"`
}

type drawEdit struct {
	Erase []shapeView `json:"erase"`
	Add   []shapeView `json:"add"`
}

// shapeView is an arrow, or a marked square if its two ends are the same.
type shapeView struct {
	Ink  record.Ink    `json:"ink"`
	From bridge.Square `json:"from"`
	To   bridge.Square `json:"to"`
}

func shapesOf(views []shapeView) (shapes []record.Shape) {
	for _, view := range views {
		if view.Ink.Known() {
			shapes = append(shapes, record.Shape{Ink: view.Ink, From: rules.Square(view.From), To: rules.Square(view.To)})
		}
	}
	return shapes
}

func editStudy(args editArgs) (studyView, error) {
	made, err := args.run()
	if err != nil {
		return studyView{}, err
	}
	return viewStudy(made.entry, made.tree, made.at), nil
}

// changeStored is editStudy for a game that is only to be stored.
func changeStored(args editArgs) (library.Entry, error) {
	made, err := args.run()
	return made.entry, err
}

// edited is a game after an edit, and the node that the edit led to.
type edited struct {
	entry library.Entry
	tree  *analysis.Tree
	at    *analysis.Node
}

func (args editArgs) run() (edited, error) {
	stored := args.Game
	before, err := stored.Open()
	if err != nil {
		return edited{}, library.ErrDamaged
	}
	was, err := stored.Entry(before)
	if err != nil {
		return edited{}, err
	}
	tree := analysis.NewTree(before)
	size := sizeOf(tree, was)
	at, err := args.Edit.apply(tree)
	if err != nil {
		return edited{}, err
	}
	if err := tree.Check(); err != nil {
		return edited{}, err
	}
	after := tree.Game()
	newLine := !slices.Equal(before.Played(), after.Played())
	if newLine {
		stored.Review = nil
	}
	if newLine || before.Name != after.Name {
		tree.Touch(time.Now().UnixMilli())
	}
	entry, err := stored.Entry(tree.Game())
	if err != nil {
		return edited{}, err
	}
	entry.SameGist = entry.Gist == was.Gist
	return edited{entry, tree, at}, sizeOf(tree, entry).CheckGrowth(size)
}

func sizeOf(tree *analysis.Tree, entry library.Entry) analysis.Size {
	return analysis.Size{Moves: len(tree.Nodes()) - 1, Bytes: len(entry.Game.PGN)}
}

func (e edit) apply(tree *analysis.Tree) (*analysis.Node, error) {
	if e.PutBack != nil {
		earlier, err := e.PutBack.Open()
		if err != nil {
			return nil, err
		}
		removed, err := analysis.NewTree(earlier).Reach(e.Path)
		if err != nil {
			return nil, err
		}
		return tree.PutBack(removed)
	}
	at, err := tree.Reach(e.Path)
	switch {
	case err != nil:
		return nil, err
	case e.Remove:
		return tree.Remove(at)
	case e.Promote:
		return at, tree.Promote(at)
	case e.Name != nil:
		return at, tree.Rename(*e.Name)
	case e.Helped:
		tree.NoteHelp()
	case e.Draw != nil:
		tree.Draw(at, shapesOf(e.Draw.Erase), shapesOf(e.Draw.Add), time.Now().UnixMilli())
	case e.Comment != nil:
		tree.Comment(at, e.Comment.Words, e.Comment.Seen, time.Now().UnixMilli())
	}
	for _, m := range e.Play {
		at, err = tree.Play(at, m.Rules())
		if err != nil {
			return nil, bridge.RefuseMove(m, err)
		}
	}
	return at, nil
}
