package practice

import (
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/learn/drill"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// ErrChanged is for moves that the study no longer has.
var ErrChanged = message.New("practise.changed", nil)

// Place is where a player stands in a line: at their turn, or at its end.
type Place struct {
	practice *Practice
	// path starts with the root.
	path []*node
}

func (p Place) at() *node { return p.path[len(p.path)-1] }

func (p Place) then(n *node) Place { return Place{p.practice, append(slices.Clip(p.path), n)} }

// Reach returns the place after some moves, where it must be the player's turn.
func (p *Practice) Reach(moves []rules.Move) (Place, error) {
	place := Place{p, []*node{p.root}}
	for _, m := range moves {
		next := withMove(p.choices(place.at()), m)
		if next == nil {
			return Place{}, ErrChanged
		}
		place = place.then(next)
	}
	if !p.isPlayers(place.at()) || place.AtEnd() {
		return Place{}, ErrChanged
	}
	return place, nil
}

// Resume returns the place after some moves if a line is left to do there, and otherwise where the next line
// leaves those that are done. So nobody plays the first moves again for each line. It reports false when all are done.
func (p *Practice) Resume(moves []rules.Move) (Place, bool) {
	if done, all := p.Lines(); done == all {
		return Place{}, false
	}
	if place, err := p.Reach(moves); err == nil && len(moves) > 0 && place.at().isOpen() {
		return place, true
	}
	place := Place{p, []*node{p.root}}
	for !p.isPlayers(place.at()) || place.at().next().done > 0 {
		place = place.then(place.at().next())
	}
	return place, true
}

// Position is the one on the board.
func (p Place) Position() rules.Position { return p.at().position }

// AtEnd reports whether the line is finished.
func (p Place) AtEnd() bool { return len(p.at().children) == 0 }

// Line is the ID of the line that ends here.
func (p Place) Line() string { return p.at().id }

// Moves returns those from the start.
func (p Place) Moves() []rules.Move {
	moves := make([]rules.Move, len(p.path)-1)
	for i, n := range p.path[1:] {
		moves[i] = n.move
	}
	return moves
}

// Comments returns the study's comment on the start, and then one for each move.
func (p Place) Comments() []record.Comment {
	comments := make([]record.Comment, len(p.path))
	for i, n := range p.path {
		comments[i] = n.comment
	}
	return comments
}

// Answer is the move that a hint gives.
func (p Place) Answer() rules.Move { return p.at().next().move }

// Prompt is what the coach says as the player comes to this place.
func (p Place) Prompt() coach.Note {
	question := message.New("practise.ask", nil)
	if slices.ContainsFunc(p.at().children, func(n *node) bool { return !n.isOpen() }) {
		question = message.New("practise.ask-another", nil)
	}
	return coach.Say(0, append(quote(p.at()), question)...)
}

// quoteRoom is how many letters of the comments along a line the coach reads out at once.
// More would push the board off a phone, and the page lists them whole beside the moves.
const quoteRoom = 120

// quote returns the start of what the study says of some moves.
func quote(nodes ...*node) (said []message.Message) {
	commented := slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return n.comment.Words == "" })
	for _, n := range commented {
		said = append(said, quotation(excerpt(n.comment.Words, quoteRoom/len(commented))))
	}
	return said
}

func quotation(text string) message.Message {
	return message.New("practise.comment", message.Values{"text": text})
}

// excerpt cuts a text short after a whole word, unless its language has no spaces.
func excerpt(text string, room int) string {
	letters := []rune(text)
	if len(letters) <= room {
		return text
	}
	start := string(letters[:room])
	if space := strings.LastIndex(start, " "); space > len(start)/2 {
		start = start[:space]
	}
	return start + "…"
}

// Try judges a move, and returns the place that it leads to with the reply. Any of the study's moves is right.
func (p Place) Try(m rules.Move) (coach.Verdict, Place, error) {
	if _, err := p.Position().Play(m); err != nil {
		return coach.Verdict{}, p, err
	}
	chosen := withMove(p.practice.choices(p.at()), m)
	switch {
	case chosen == nil:
		return coach.Verdict{Outcome: coach.Wrong, Note: p.whyWrong(m)}, p, nil
	case !chosen.isOpen() && p.at().isOpen():
		return coach.Verdict{Outcome: coach.Aside, Note: coach.Say(0, message.New("practise.done-already", nil))}, p, nil
	}

	verdict := coach.Verdict{Outcome: coach.Right}
	next := p.then(chosen)
	if !next.AtEnd() {
		next = next.then(chosen.next())
		verdict.Line = []rules.Move{next.at().move}
	}
	said := quote(next.path[len(p.path):]...)
	if next.AtEnd() {
		verdict.Outcome = coach.Solved
		said = append(said, message.New("practise.line-done", nil))
	} else if len(said) == 0 {
		said = append(said, message.New("practise.right", nil))
	}
	verdict.Note = coach.Say(0, said...)
	return verdict, next, nil
}

func (p Place) whyWrong(m rules.Move) coach.Note {
	mistake := withMove(p.at().mistakes, m)
	switch {
	case mistake == nil:
		return coach.Say(0, message.New("practise.not-in-study", nil))
	case mistake.comment.Words == "":
		return coach.Say(0, message.New("practise.marked", nil))
	}
	// This comment is listed nowhere else, so it is given whole.
	return coach.Say(0, message.New("practise.marked", nil), quotation(mistake.comment.Words))
}

// Drill returns the event that brings this place back on later days, for a player who has missed its move.
func (p Place) Drill() log.Drill {
	var last *rules.Move
	if len(p.path) > 1 {
		last = &p.at().move
	}
	return drill.FromStudy(p.practice.game, p.Position(), last, p.practice.answers(p.at()))
}

func (p *Practice) answers(n *node) (answers []drill.Answer) {
	for _, choice := range p.choices(n) {
		answers = append(answers, drill.Answer{Move: choice.move.String(), Comment: choice.comment.Words})
	}
	return answers
}

// Renew gives a card the answers that its study has now. It reports false if the study has no move there any more.
func Renew(study record.Game, card drill.Card) (drill.Card, bool) {
	p := New(study, card.Position.Turn(), nil)
	nodes := p.byPosition[card.Position]
	if len(nodes) == 0 {
		return card, false
	}
	answers := p.answers(nodes[0])
	return card.WithAnswers(answers), len(answers) > 0
}
