package audit

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// scene is what a note is said about.
type scene struct {
	// before has the advised side to move.
	before rules.Position
	// line starts with the move that is spoken of, and is what the board shows. A warning has none.
	line []rules.Move
	// better is the move that a cause prefers.
	better rules.Move
	// chances are the side's before and after the move, as the graph shows them.
	// For a try, they are those after the better move and after the try.
	chances [2]int
	// played is the marked move, in an exercise.
	played rules.Move
	// resigner is the side that gave up in this position.
	resigner rules.Side
	// tale is the game that a debrief sums up.
	tale *tale
	// referee confirms what a solver has proved of a try.
	referee *referee
	// meeting is the round that an opponent remarks on.
	meeting *meeting
	// left is how many moves a puzzle's solver has, counting this one.
	left int
	// start is where a lesson began, and history the moves from there, with this one.
	start   rules.Position
	history []rules.Move
	// exercise is the course's, and tapped the square that was tapped in it.
	exercise course.Exercise
	tapped   rules.Square
}

// claim is one sentence in its scene. Its checker reads the values through it,
// so that a value which no checker looks at is noticed.
type claim struct {
	scene
	side, enemy rules.Side
	move        rules.Move
	after       rules.Position

	prover  *proof.Prover
	minimax *minimax
	values  message.Values
	read    map[string]bool
}

// checker reports whether a sentence is true.
type checker func(c *claim) bool

func (c *claim) value(name string) any {
	c.read[name] = true
	return c.values[name]
}

func (c *claim) number(name string) int { return c.value(name).(int) }

// names reports whether the sentence is about this side.
func (c *claim) names(side rules.Side) bool {
	return c.value("side") == map[rules.Side]string{rules.Blue: "blue", rules.Red: "red"}[side]
}

func (c *claim) square(name string) rules.Square { return at(c.value(name).(string)) }

func at(text string) rules.Square {
	s, ok := rules.SquareAt(int(text[0]-'a'), int(text[1]-'1'))
	if !ok {
		panic(text + " is no square")
	}
	return s
}

// lists reports whether a value holds exactly these squares, of which there are some.
func (c *claim) lists(name string, squares []rules.Square) bool {
	return len(squares) > 0 && slices.EqualFunc(c.value(name).([]string), squares, func(text string, s rules.Square) bool { return text == s.String() })
}

// moveIn returns the legal move that the sentence spells.
func (c *claim) moveIn(pos rules.Position) rules.Move {
	for _, m := range pos.Moves() {
		if notation.MoveText(pos, m) == c.value("move") {
			return m
		}
	}
	panic("the move cannot be played")
}

// reply returns the sentence's move, which must be the enemy's answer on the board.
func (c *claim) reply() rules.Move {
	if m := c.moveIn(c.after); m == c.line[1] {
		return m
	}
	panic("the line shows another reply")
}

// stepsFrom reports whether the sentence counts the steps that side has left from a square.
func (c *claim) stepsFrom(side rules.Side, s rules.Square) bool {
	return c.number("steps") == stepsLeft(side, s)
}

// passed is the position before the move, with the enemy to move.
func (c *claim) passed() rules.Position { return withTurn(c.before, c.enemy) }

// instead is the position after the better move.
func (c *claim) instead() rules.Position { return play(c.before, c.better) }

// wins asks the prover, with no budget, whether side wins by force within so many moves.
func (c *claim) wins(pos rules.Position, side rules.Side, within int) bool {
	return c.prover.Wins(pos, side, within, proof.Budget{}).Verdict == proof.Yes
}

// winsIn is wins in exactly so many.
func (c *claim) winsIn(pos rules.Position, side rules.Side, moves int) bool {
	return c.wins(pos, side, moves) && (moves == 0 || !c.wins(pos, side, moves-1))
}

// startsWin reports whether the side to move wins in exactly so many moves, and does so by m.
func (c *claim) startsWin(pos rules.Position, m rules.Move, moves int) bool {
	return c.winsIn(pos, pos.Turn(), moves) && c.wins(play(pos, m), pos.Turn(), moves-1)
}
