package course

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// questions holds the sentence that sets each, which is given the count of its answers, and its judge.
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
		return finding(true, message.New("lesson.look.attacked", message.Values{"square": l.square, "piece": only(attackers)}), towards(attackers, l.square)...)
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
		return finding(true, message.New("lesson.look.capture", message.Values{"square": l.square, "piece": only(attackers)}), towards(attackers, l.square)...)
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
	said := message.New("lesson.look.defended", message.Values{"square": l.square, "piece": only(defenders)})
	return finding(wanted, said, towards(defenders, l.square)...)
}

func (l look) isOutnumbered() Finding {
	e := fact.ExchangeOn(l.pos, red, l.square)
	said := message.New("lesson.look.exchange", message.Values{"square": l.square, "attackers": e.Attackers.Count(), "defenders": e.Defenders.Count()})
	return finding(e.Lost(), said, towards(e.Attackers|e.Defenders, l.square)...)
}

// isOverloaded: the piece is the only guard of two squares that Blue can move to.
func (l look) isOverloaded() Finding {
	var jobs rules.SquareSet
	var arrows []rules.Move
	for _, m := range l.pos.Moves() {
		if fact.Attackers(l.pos, red, m.To) == fact.Only(l.square) && !jobs.Has(m.To) {
			jobs, arrows = jobs.With(m.To), append(arrows, rules.Move{From: l.square, To: m.To})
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
