package audit

import (
	"reflect"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/prepare"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// studyCheckers are for a review's verdicts on single moves, the analysis board, and the notes of a prepared study.
var studyCheckers = map[string]checker{
	"review.comment.threw-win": func(c *claim) bool {
		return c.labelsMove() && c.tale.referee.confirms(c.before, c.side) && c.tale.referee.confirms(c.after, c.enemy)
	},
	"review.comment.turned": func(c *claim) bool {
		graph := c.tale.review.Graph(c.side)
		return c.labelsMove() && c.tale.ply == c.tale.review.TurningPoint && slices.Max(graph[c.tale.ply:]) < recovered
	},
	"review.comment.hastened": func(c *claim) bool {
		return c.labelsMove() && c.tale.review.Graph(c.side)[c.tale.ply-1] < recovered && c.verdict().IsWonBy(c.enemy)
	},
	"review.comment.marked": func(c *claim) bool {
		return c.labelsMove() && c.value("mark") == string(c.verdict().Mistake.Mark) && c.better != c.move
	},
	"analysis.coach.forced": func(c *claim) bool {
		winner := c.side
		if !c.names(winner) {
			winner = c.enemy
		}
		return c.names(winner) && c.wins(c.before, winner, c.number("moves"))
	},
	"prepare.note.better": objectionCheckers["explorer.objection"],
	"prepare.note.best": func(c *claim) bool {
		shown := func(moves ...rules.Move) float64 {
			return 100 * coach.ForPeople(chancesWith(secondOpinionNodes, c.before, moves...))
		}
		return c.value("move") == notation.MoveText(c.before, c.move) && shown()-shown(c.move) <= secondOpinion
	},
}

// labelsMove reports whether the sentence's move is the one on the board, with its number and its side.
func (c *claim) labelsMove() bool {
	label := message.New("review.move", message.Values{
		"number": c.moveNumber(),
		"side":   string(review.SideOf(c.side)),
		"move":   notation.MoveText(c.before, c.move),
	})
	return reflect.DeepEqual(c.value("move"), label)
}

// verdicts checks what a review says of each move in a few words.
func (a *Audit) verdicts(game record.Game, r review.Review) {
	for _, m := range r.ForPeople().Moves {
		if m.Verdict != nil {
			a.hearSentence(tale{game: game, review: r, subject: m.Side.Rules(), ply: m.Ply, referee: a.referee}.scene(), *m.Verdict)
		}
	}
}

// Analysis checks the forced wins that the analysis board's engine sees in a game. The page words them as they are.
func (a *Audit) Analysis(game record.Game) {
	const depth, lastPlies = 9, 12
	analyst := engine.New(engine.Options{Network: nnue.Wide(), HashMB: 1})
	plies := len(game.Moves())
	for ply := max(plies-lastPlies, 0); ply < plies; ply++ {
		pos := tale{game: game}.after(ply)
		moves, forced := analyst.Search(pos, engine.Limits{Depth: depth}).Lines[0].Score.Forced()
		winner := pos.Turn()
		if moves < 0 {
			winner = winner.Other()
		}
		if forced {
			a.hearSentence(scene{before: pos}, message.New("analysis.coach.forced", message.Values{"side": winner, "moves": max(moves, -moves)}))
		}
	}
}

// Prepared checks the note that ends one side's line, in a study that is made from a game's first moves.
func (a *Audit) Prepared(game record.Game, side rules.Side) error {
	const plies = 6
	moves := game.Moves()[:plies]
	line, err := prepare.NewAdviser(coach.New(engine.New(engine.Options{HashMB: coach.HashMB})), side).Follow(moves)
	if err != nil {
		return err
	}
	last := len(line.Moves) - 1
	s := scene{before: tale{game: game}.after(last), line: line.Moves[last:]}
	if better, objects := line.Says.Values["betterChances"].(int); objects {
		s.line = moves[last : last+1]
		s.better = line.Moves[last]
		s.chances = [2]int{better, line.Says.Values["chances"].(int)}
	}
	a.hearSentence(s, line.Says)
	return nil
}
