// Package prepare turns games against an opponent into a study to practise: each
// game is followed for as long as the player's moves are good, and ends in a better answer.
package prepare

import (
	"cmp"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// longestLine is in plies. No opponent would repeat more of a game than this.
	longestLine = 30
	// A move gets the coach's full look only if a glance finds that it loses this much of the engine's chances.
	glanceNodes    = 15_000
	suspiciousLoss = 0.025
	answerNodes    = 80_000
)

// Line is the start of a game, and last the move that the coach advises.
type Line struct {
	Moves []rules.Move
	// Says tells why the last move is there.
	Says message.Message
}

// Adviser finds one side's answers. It gives the same answer whenever a line meets a position again.
type Adviser struct {
	coach *coach.Coach
	side  rules.Side
	// verdicts has nil for a move that is good enough.
	verdicts map[choice]*coach.Objection
}

type choice struct {
	pos  rules.Position
	move rules.Move
}

// NewAdviser returns an adviser for the player of a side.
func NewAdviser(c *coach.Coach, side rules.Side) *Adviser {
	return &Adviser{c, side, map[choice]*coach.Objection{}}
}

// Follow plays a game from the usual start, up to the first move of the adviser's side that the coach dislikes,
// and puts a better one in its place. If there is none, the line ends with the engine's choice.
// The game must have a move of each side.
func (a *Adviser) Follow(game []rules.Move) (Line, error) {
	game = game[:min(len(game), longestLine)]
	pos := rules.Start()
	// lastTurn is the latest position in which the side was to move, and before holds the moves that led there.
	var lastTurn rules.Position
	var before []rules.Move
	for ply := 0; !pos.Over(); ply++ {
		isOwnTurn := pos.Turn() == a.side
		if isOwnTurn {
			lastTurn = pos
			before = game[:ply:ply]
		}
		if ply == len(game) {
			break
		}
		next, err := pos.Play(game[ply])
		if err != nil {
			return Line{}, err
		}
		if isOwnTurn {
			if objection := a.objection(choice{pos, game[ply]}); objection != nil {
				return Line{append(before, objection.Better), explain(pos, *objection)}, a.coach.Err()
			}
		}
		pos = next
	}
	a.coach.Clear()
	best := a.coach.Judge(lastTurn, answerNodes).Line[0]
	says := message.New("prepare.note.best", message.Values{"move": notation.MoveText(lastTurn, best)})
	return Line{append(before, best), says}, a.coach.Err()
}

func (a *Adviser) objection(made choice) *coach.Objection {
	verdict, known := a.verdicts[made]
	if !known && a.looksSuspicious(made) {
		if objection, disliked := a.coach.Object(made.pos, made.move); disliked {
			verdict = &objection
		}
	}
	a.verdicts[made] = verdict
	return verdict
}

func (a *Adviser) looksSuspicious(made choice) bool {
	if fact.After(made.pos, made.move).Over() {
		return false
	}
	a.coach.Clear()
	best := a.coach.Choose(made.pos, made.pos.Moves(), glanceNodes)
	if best.Line[0] == made.move {
		return false
	}
	return best.Chances-a.coach.Choose(made.pos, []rules.Move{made.move}, glanceNodes).Chances >= suspiciousLoss
}

func explain(pos rules.Position, o coach.Objection) message.Message {
	return message.New("prepare.note.better", message.Values{
		"move": notation.MoveText(pos, o.Move), "chances": o.Chances,
		"better": notation.MoveText(pos, o.Better), "betterChances": o.BetterChances,
	})
}

// WordedLine is a line whose last move has a comment in the player's language.
type WordedLine struct {
	Moves   []rules.Move
	Comment string
}

// Study joins lines into one study, with the first as its main line.
func Study(id, name string, lines []WordedLine, now int64) (record.Game, error) {
	tree := analysis.NewTree(record.Game{Facts: record.Facts{ID: id, Kind: record.Study, Terms: record.Terms{Start: rules.Start()}}})
	if err := tree.Rename(name); err != nil {
		return record.Game{}, err
	}
	for _, line := range lines {
		node := tree.Root
		for _, m := range line.Moves {
			var err error
			if node, err = tree.Play(node, m); err != nil {
				return record.Game{}, err
			}
		}
		node.Comment = cmp.Or(node.Comment, record.Comment{Words: line.Comment}.String())
	}
	tree.Touch(now)
	return tree.Game(), nil
}
