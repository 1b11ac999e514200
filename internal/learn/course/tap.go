package course

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Question is what a [Tap] exercise asks about the board.
type Question string

// Finding is the verdict on one square.
type Finding struct {
	// Outcome is Right, Wrong, or Aside for a square of a kind that was not asked about.
	Outcome coach.Outcome
	Note    coach.Note
	// Arrows show the moves that the note speaks of.
	Arrows []rules.Move
}

// look is a tap on a square.
type look struct {
	pos            rules.Position
	marked, square rules.Square
}

// Look judges a tap.
func (e Exercise) Look(square rules.Square) Finding {
	return questions[e.Ask].judge(look{e.Position(), soleSquare(e.Marks()), square})
}

// Sought returns the squares that answer the question.
func (e Exercise) Sought() (sought rules.SquareSet) {
	for square := range rules.Square(64) {
		if e.Task == Tap && e.Look(square).Outcome == coach.Right {
			sought = sought.With(square)
		}
	}
	return sought
}

// finding gives a fact about the square, which answers the question or does not.
func finding(right bool, said message.Message, arrows ...rules.Move) Finding {
	found := Finding{coach.Wrong, coach.Say(0, said), arrows}
	if right {
		found.Outcome = coach.Right
	}
	return found
}

// pointing marks squares that the finding speaks of.
func (f Finding) pointing(squares rules.SquareSet) Finding {
	f.Note = coach.Say(squares, f.Note.Messages...)
	return f
}

func elsewhere(said message.Message) Finding {
	return Finding{Outcome: coach.Aside, Note: coach.Say(0, said)}
}

// ofPieces asks a question of one side's pieces only.
func ofPieces(side rules.Side, ask func(look) Finding) func(look) Finding {
	return func(l look) Finding {
		if !l.pos.Pieces(side).Has(l.square) {
			return elsewhere(message.New("lesson.aside.tap-a-piece", message.Values{"side": side}))
		}
		return ask(l)
	}
}

// beforeHome asks a question of the row in front of one side's home row, given each square's guards.
func beforeHome(side rules.Side, wanted int) func(look) Finding {
	return func(l look) Finding {
		row := fact.Row(side.Other(), 1)
		if !row.Has(l.square) {
			return elsewhere(message.New("lesson.aside.tap-the-row", message.Values{"row": soleSquare(row).Rank() + 1})).pointing(row)
		}
		guards := fact.Attackers(l.pos, side, l.square)
		if guards == 0 {
			return finding(wanted == 0, message.New("lesson.look.unguarded", message.Values{"square": l.square}))
		}
		said := message.New("lesson.look.guards", message.Values{"square": l.square, "count": guards.Count(), "guards": guards})
		return finding(guards.Count() == wanted, said, towards(guards, l.square)...)
	}
}

func towards(pieces rules.SquareSet, square rules.Square) (arrows []rules.Move) {
	for piece := range pieces.All() {
		arrows = append(arrows, rules.Move{From: piece, To: square})
	}
	return arrows
}

// questions holds, for each question, the sentence that asks it and the function that judges a tap.
// The sentence is given the count of the answers.
var questions = map[Question]struct {
	task  string
	judge func(look) Finding
}{
	"steps":       {"lesson.ask.steps", look.canStep},
	"safe-steps":  {"lesson.ask.safe-steps", look.canStepSafely},
	"attacked":    {"lesson.ask.attacked", look.isAttacked},
	"captures":    {"lesson.ask.captures", ofPieces(red, look.canCapture)},
	"threats":     {"lesson.ask.threats", ofPieces(red, look.isAboutToWin)},
	"free":        {"lesson.ask.free", ofPieces(red, look.isFree)},
	"outnumbered": {"lesson.ask.outnumbered", ofPieces(red, look.isOutnumbered)},
	"overloaded":  {"lesson.ask.overloaded", ofPieces(red, look.isOverloaded)},
	"loose":       {"lesson.ask.loose", ofPieces(blue, look.isLoose)},
	"backed":      {"lesson.ask.backed", ofPieces(blue, look.isBacked)},
	"runners":     {"lesson.ask.runners", ofPieces(blue, look.isRunner)},
	"stoppers":    {"lesson.ask.stoppers", ofPieces(blue, look.canStop)},
	"gaps":        {"lesson.ask.gaps", beforeHome(blue, 0)},
	"doors":       {"lesson.ask.doors", beforeHome(red, 0)},
	"thin":        {"lesson.ask.thin", beforeHome(red, 1)},
}

func (l look) canStep() Finding {
	m := rules.Move{From: l.marked, To: l.square}
	if l.square == l.marked {
		return elsewhere(message.New("lesson.aside.tap-ahead", nil))
	}
	if _, err := l.pos.Play(m); err != nil {
		return finding(false, message.New("lesson.look.no-step", message.Values{"reason": message.Of(err)}))
	}
	return finding(true, message.New("lesson.look.step", message.Values{"square": l.square}), m)
}

func (l look) canStepSafely() Finding {
	step := l.canStep()
	if step.Outcome != coach.Right {
		return step
	}
	if attack := l.isAttacked(); attack.Outcome == coach.Right {
		return finding(false, attack.Note.Messages[0], attack.Arrows...)
	}
	return finding(true, message.New("lesson.look.not-attacked", message.Values{"square": l.square}), step.Arrows...)
}

func (l look) isAttacked() Finding {
	attackers := fact.Attackers(l.pos, red, l.square)
	ahead, _ := rules.SquareAt(l.square.File(), min(l.square.Rank()+1, 7))
	switch reds := l.pos.Pieces(red); {
	case attackers != 0:
		return finding(true, message.New("lesson.look.attacked", message.Values{"square": l.square, "piece": soleSquare(attackers)}), towards(attackers, l.square)...)
	case reds.Has(l.square):
		return elsewhere(message.New("lesson.aside.tap-below", nil))
	case reds.Has(ahead):
		return finding(false, message.New("lesson.look.straight", nil))
	}
	return finding(false, message.New("lesson.look.not-attacked", message.Values{"square": l.square}))
}

func (l look) canCapture() Finding {
	attackers := fact.Attackers(l.pos, blue, l.square)
	behind, _ := rules.SquareAt(l.square.File(), l.square.Rank()-1)
	switch {
	case attackers != 0:
		return finding(true, message.New("lesson.look.capture", message.Values{"square": l.square, "piece": soleSquare(attackers)}), towards(attackers, l.square)...)
	case l.pos.Pieces(blue).Has(behind):
		return finding(false, message.New("lesson.look.straight", nil))
	}
	return finding(false, message.New("lesson.look.no-capture", message.Values{"square": l.square}))
}

func (l look) isAboutToWin() Finding {
	steps := fact.StepsLeft(red, l.square)
	return finding(steps == 1, message.New("lesson.look.steps", message.Values{"square": l.square, "steps": steps}))
}

func (l look) isFree() Finding {
	capture := l.canCapture()
	if capture.Outcome != coach.Right {
		return capture
	}
	return l.defence(red, false, capture.Arrows...)
}

func (l look) isLoose() Finding {
	attackers := fact.Attackers(l.pos, red, l.square)
	if attackers == 0 {
		return finding(false, message.New("lesson.look.not-attacked", message.Values{"square": l.square}))
	}
	return l.defence(blue, false, towards(attackers, l.square)...)
}

func (l look) isBacked() Finding { return l.defence(blue, true) }

// defence tells whether the piece has a defender, where the question wants one or wants none.
func (l look) defence(owner rules.Side, wanted bool, attacks ...rules.Move) Finding {
	defenders := fact.Attackers(l.pos, owner, l.square)
	if defenders == 0 {
		return finding(!wanted, message.New("lesson.look.alone", message.Values{"square": l.square}), attacks...)
	}
	said := message.New("lesson.look.defended", message.Values{"square": l.square, "piece": soleSquare(defenders)})
	return finding(wanted, said, towards(defenders, l.square)...)
}

func (l look) isOutnumbered() Finding {
	e := fact.ExchangeOn(l.pos, red, l.square)
	said := message.New("lesson.look.exchange", message.Values{"square": l.square, "attackers": e.Attackers.Count(), "defenders": e.Defenders.Count()})
	return finding(e.Lost(), said, towards(e.Attackers|e.Defenders, l.square)...)
}

// isOverloaded reports whether the piece is the only guard of two squares that Blue can move to.
func (l look) isOverloaded() Finding {
	var jobs rules.SquareSet
	var arrows []rules.Move
	for _, m := range l.pos.Moves() {
		if fact.Attackers(l.pos, red, m.To) == fact.Only(l.square) && !jobs.Has(m.To) {
			jobs = jobs.With(m.To)
			arrows = append(arrows, rules.Move{From: l.square, To: m.To})
		}
	}
	return finding(len(arrows) == 2, message.New("lesson.look.jobs", message.Values{"square": l.square, "count": len(arrows)}), arrows...)
}

func (l look) isRunner() Finding {
	cone := fact.Cone(blue, l.square)
	said := message.New("lesson.look.cone", message.Values{"square": l.square, "count": (cone & l.pos.Pieces(red)).Count()})
	return finding(cone&l.pos.Pieces(red) == 0, said).pointing(cone)
}

func (l look) canStop() Finding {
	cone := fact.Cone(red, l.marked)
	if cone.Has(l.square) {
		return finding(true, message.New("lesson.look.in-cone", message.Values{"square": l.square})).pointing(cone)
	}
	return finding(false, message.New("lesson.look.outside-cone", message.Values{"square": l.square})).pointing(cone)
}
