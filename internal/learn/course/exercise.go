package course

import (
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/guide"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// The learner is always Blue.
const blue, red = rules.Blue, rules.Red

// Task is what an exercise asks for.
type Task string

// The tasks. All but Tap and Race are answered by moves.
const (
	// Rule is to try one of the guide's rules.
	Rule Task = "rule"
	// Collect is to visit every marked square, or with none to capture every piece, while Red stands still.
	Collect Task = "collect"
	// Win is to win by force: within Moves, if that is set.
	Win Task = "win"
	// Hold is to make Moves moves that allow Red no forced win.
	Hold Task = "hold"
	// Safe is to move the marked piece and lose nothing.
	Safe Task = "safe"
	// Defend is to lose nothing, with no capture and without moving the marked piece.
	Defend Task = "defend"
	// Gain is to capture and end a piece ahead.
	Gain Task = "gain"
	// Choose is to pick the better of the moves that Remarks speak of.
	Choose Task = "choose"
	// Play is to beat the computer at Level.
	Play Task = "play"
	// Tap is to find the squares that answer Ask.
	Tap Task = "tap"
	// Race is to say who wins.
	Race Task = "race"
)

// Exercise is one screen of a stage.
type Exercise struct {
	// ID is how the log and addresses name the exercise. It never changes.
	ID   string `json:"id"`
	Task Task   `json:"task"`
	// Tip comes before the sentence that sets the task.
	Tip guide.Phrase `json:"tip,omitempty"`
	// Do sets the task of a rule. Other tasks have their own words.
	Do guide.Phrase `json:"do,omitempty"`
	// Blue and Red list the squares of the pieces, as "a2 b2". A rule has the guide's.
	Blue string `json:"blue,omitempty"`
	Red  string `json:"red,omitempty"`
	// Marked lists the squares that the task points at.
	Marked string      `json:"marked,omitempty"`
	Ask    Question    `json:"ask,omitempty"`
	Moves  int         `json:"moves,omitempty"`
	Level  level.Level `json:"level,omitempty"`
	// RedFirst gives Red the first move of a race.
	RedFirst bool `json:"redFirst,omitempty"`
	// Best is the move to choose or, of several that are right, the one to hint at.
	Best string `json:"best,omitempty"`
	// Remarks have words of their own for some first moves.
	Remarks []Remark `json:"remarks,omitempty"`
	// Learned sums up the idea once the exercise is won, whichever way.
	Learned guide.Phrase `json:"learned,omitempty"`
}

// Remark is what an exercise says about some first moves.
type Remark struct {
	// On holds moves, and squares that stand for the other moves of their pieces.
	On   []string     `json:"on"`
	Says guide.Phrase `json:"says"`
	// Reply is the move of Red's that the words count on, or its piece's square.
	Reply string `json:"reply,omitempty"`
}

// rule returns the guide's rule that the exercise stands for, and whose address is its ID.
func (e Exercise) rule() (guide.Rule, bool) {
	id, isRule := strings.CutPrefix(e.ID, "rule-")
	rule, found := guide.FindRule(id)
	return rule, isRule && found
}

// Position returns the start.
func (e Exercise) Position() rules.Position {
	if rule, ok := e.rule(); ok {
		return rule.Position()
	}
	pos := guide.Position(e.Blue, e.Red)
	if e.RedFirst {
		return fact.Pass(pos)
	}
	return pos
}

// Marks returns the squares that the task points at.
func (e Exercise) Marks() rules.SquareSet {
	if rule, ok := e.rule(); ok {
		return guide.Squares(rule.Marked)
	}
	return guide.Squares(e.Marked)
}

// Offered returns the moves to choose from, if that is the task.
func (e Exercise) Offered() (moves []rules.Move) {
	if e.Task == Choose {
		for _, remark := range e.Remarks {
			moves = append(moves, readMoves(remark.On...)...)
		}
	}
	return moves
}

// After returns the position after legal moves. Where Red stands still, it is Blue's turn again.
func (e Exercise) After(pos rules.Position, moves ...rules.Move) rules.Position {
	for _, m := range moves {
		pos = fact.After(pos, m)
		if e.Task == Collect && !pos.Over() {
			pos = fact.Pass(pos)
		}
	}
	return pos
}

func readMoves(names ...string) []rules.Move {
	moves := make([]rules.Move, len(names))
	for i, name := range names {
		var err error
		moves[i], err = notation.ParseMove(name)
		if err != nil {
			panic("course: " + err.Error())
		}
	}
	return moves
}

// soleSquare returns the square of a set that has one, or else any of them.
func soleSquare(set rules.SquareSet) rules.Square {
	square, _ := fact.Leader(blue, set)
	return square
}

// Prompt returns the exercise's tip, if it has one, and then the sentence that sets its task.
func (e Exercise) Prompt() []message.Message {
	var said []message.Message
	if e.Tip != "" {
		said = append(said, e.Tip.Message())
	}
	return append(said, e.task())
}

func (e Exercise) task() message.Message {
	marked := soleSquare(e.Marks())
	switch {
	case e.Task == Rule:
		return e.Do.Message()
	case e.Task == Collect && e.Marked != "":
		return message.New("lesson.task.collect", nil)
	case e.Task == Collect:
		return message.New("lesson.task.capture-all", nil)
	case e.Task == Win && e.Moves > 0:
		return message.New("lesson.task.win-in", message.Values{"moves": e.Moves})
	case e.Task == Win:
		return message.New("lesson.task.win", nil)
	case e.Task == Hold:
		return message.New("lesson.task.hold", nil)
	case e.Task == Safe:
		return message.New("lesson.task.safe", message.Values{"square": marked})
	case e.Task == Defend:
		return message.New("lesson.task.defend", message.Values{"square": marked})
	case e.Task == Gain:
		return message.New("lesson.task.gain", nil)
	case e.Task == Choose:
		return message.New("lesson.task.choose", nil)
	case e.Task == Play:
		return message.New("lesson.task.play", nil)
	case e.Task == Race:
		return message.New("lesson.task.race", message.Values{"side": e.Position().Turn()})
	}
	return message.Message{ID: questions[e.Ask].task, Values: message.Values{"count": e.Sought().Count()}}
}
