package engine

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/human"
	"github.com/breakthrough/breakthrough/rules"
)

// style chooses a move in an unfinished round, and returns a result whose only
// line starts with it. As an interface it would make the linker keep the methods
// of all that an Engine holds, and so add the formatting of dates to page.wasm.
type style func(e *Engine, turn Turn, random *rand.Rand) Result

// byFeel plays the first move that occurs to it, without looking ahead.
type byFeel struct {
	// taste weighs the model of human moves, in percent. At 100 each move is
	// played as often as people play it, and above that the likeliest more often.
	taste int32
	// haste is the percentage of its moves that it chooses by their look alone.
	haste int
	// instinct weighs a beginner's view of a move, in percent.
	instinct int32
	// sight is the longest race, in moves, whose result the style is sure to notice.
	sight int
	// habit is nil for a style that has none.
	habit habit
}

func (s byFeel) choose(e *Engine, turn Turn, random *rand.Rand) Result {
	e = e.afresh()
	ideas := s.ideas(e.model, turn, random)
	move := ideas[human.Draw(ideas, random)].Move.For(turn.Position.Turn())
	// The move is settled. This search only gives it a score to report.
	return e.Search(turn.Position, Limits{Depth: 1, Only: []rules.Move{move}})
}

// ideas returns the moves that may occur to the style, each with its appeal.
func (s byFeel) ideas(model *human.Model, turn Turn, random *rand.Rand) []human.Rated {
	b := board.From(turn.Position)
	ideas := model.Rate(human.Question{Position: turn.Position, Played: turn.Played, Hasty: random.IntN(100) < s.haste})
	best := -infinite
	for i, idea := range ideas {
		ideas[i].Appeal = (s.taste*idea.Appeal+s.instinct*instinct(b, idea.Move))/100 + s.liking(b, idea.Move)
		best = max(best, s.foresee(b, idea.Move))
	}
	return slices.DeleteFunc(ideas, func(idea human.Rated) bool { return s.foresee(b, idea.Move) < best })
}

func (s byFeel) liking(b board.Board, m board.Move) int32 {
	if s.habit == nil {
		return 0
	}
	return s.habit(b, m)
}

// foresee returns the score of a move that settles the race within the style's sight, and otherwise 0.
func (s byFeel) foresee(b board.Board, m board.Move) Score {
	next := b.Play(m)
	if next.Lost() {
		return won - 1
	}
	plies, _ := next.Race()
	if plies == 0 {
		return 0
	}
	score := -raceScore(plies, 1)
	if moves, _ := score.Forced(); max(moves, -moves) > s.sight {
		return 0
	}
	return score
}

// instinct rates a move as someone does who has just learned the rules: take
// what is there, keep out of harm's way, and move the front pieces on.
func instinct(b board.Board, m board.Move) int32 {
	const (
		forEachRow = 64
		forCapture = 448
		forDanger  = -600
	)
	appeal := forEachRow * int32(m.To()/8)
	switch {
	case captures(b, m):
		appeal += forCapture
	case landsUnderAttack(b, m):
		appeal += forDanger
	}
	return appeal
}

// byThought has ideas as byFeel does, and plays the first that a search finds
// good enough. If none is, it plays the search's own move.
type byThought struct {
	// taste and habit are as in byFeel.
	taste int32
	habit habit
	// nodes is the budget of the search for the best move, and of that for each idea.
	nodes uint64
	// tolerance is how much worse than the best move an idea may be.
	tolerance Score
	// indulgence adds to the tolerance this percentage of how much better the idea suits the habit.
	indulgence int32
}

func (s byThought) choose(e *Engine, turn Turn, random *rand.Rand) Result {
	const mostIdeas, longestRace = 5, 3
	e = e.afresh()
	best := e.Search(turn.Position, Limits{Nodes: s.nodes, Stop: turn.Stop})
	if best.Lines[0].Score.decisive() {
		return best
	}
	b := board.From(turn.Position)
	bestMove := best.Lines[0].Moves[0]
	feel := byFeel{taste: s.taste, sight: longestRace, habit: s.habit}
	ideas := feel.ideas(e.model, turn, random)
	for range min(mostIdeas, len(ideas)) {
		index := human.Draw(ideas, random)
		idea := ideas[index].Move
		ideas = slices.Delete(ideas, index, index+1)

		move := idea.For(turn.Position.Turn())
		if move == bestMove {
			break
		}
		checked := e.Search(turn.Position, Limits{Nodes: s.nodes, Depth: best.Depth, Only: []rules.Move{move}, Stop: turn.Stop})
		best.Nodes += checked.Nodes
		best.Elapsed += checked.Elapsed
		preference := feel.liking(b, idea) - feel.liking(b, board.MoveFrom(bestMove))
		tolerance := s.tolerance + Score(s.indulgence*preference/100)
		if checked.Lines[0].Score >= best.Lines[0].Score-tolerance {
			best.Lines = checked.Lines
			break
		}
	}
	return best
}

// bySearch plays the best move that it finds within one of two budgets.
type bySearch struct {
	nodes    uint64
	moveTime time.Duration
}

func (s bySearch) choose(e *Engine, turn Turn, random *rand.Rand) Result {
	const openingLines = 3
	position := turn.Position
	limits := Limits{Nodes: s.nodes, MoveTime: s.moveTime, Stop: turn.Stop}
	// In the opening it chooses among several good moves, so that its rounds vary.
	if position.Pieces(position.Turn()).Count() == 16 && human.FrontRow(board.From(position)) <= 2 {
		limits.MultiPV = openingLines
	}
	if s.nodes > 0 {
		e = e.afresh()
	}
	found := e.Search(position, limits)
	chosen := nearlyBest(found.Lines, random)
	// The network is not quite symmetric, and would otherwise always open on the same wing.
	if position == position.Mirror() && random.IntN(2) == 0 {
		for i, m := range chosen.Moves {
			chosen.Moves[i] = m.Mirror()
		}
	}
	found.Lines = []Line{chosen}
	return found
}

// nearlyBest returns the best of some lines after a small whim is added to each score.
func nearlyBest(lines []Line, random *rand.Rand) Line {
	const largestWhim = 5
	choice := lines[0]
	if choice.Score.decisive() {
		return choice
	}
	top := -infinite
	for _, line := range lines {
		whim := random.Int32N(largestWhim+1) + random.Int32N(largestWhim+1)
		if appeal := line.Score + Score(whim); appeal > top {
			choice = line
			top = appeal
		}
	}
	return choice
}
