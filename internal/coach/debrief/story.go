package debrief

import (
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// headline says in a few words what kind of game it was.
func (s story) headline() message.Message {
	view := "other"
	switch {
	case s.reader.You && s.reader.Side == s.loser:
		view = "lost"
	case s.reader.You:
		view = "won"
	}
	switch s.plot.kind {
	case Open:
		return message.New("coach.headline.open", nil)
	case CutShort:
		return message.New("coach.headline.cut-short", nil)
	case ThrownWin:
		return message.New("coach.headline.thrown-win", message.Values{"view": view})
	case Wild:
		return message.New("coach.headline.wild", nil)
	case SecondChance:
		return message.New("coach.headline.second-chance", message.Values{"view": view})
	case LostLead:
		return message.New("coach.headline.lost-lead", message.Values{"view": view})
	case HardStart:
		return message.New("coach.headline.hard-start", nil)
	case BadOpening:
		return message.New("coach.headline.bad-opening", message.Values{"view": view})
	case OneBlunder:
		return message.New("coach.headline.one-blunder", nil)
	case TwoMistakes:
		return message.New("coach.headline.two-mistakes", nil)
	}
	return message.New("coach.headline.squeeze", message.Values{"view": view})
}

// tell returns the sentence under the headline. A beginner is shown something on the board, and others get the graph's figures.
func (s story) tell() Point {
	p := s.plot
	if p.kind == OneBlunder && s.reader.Skill() != Expert {
		return s.blame(p.key)
	}
	if s.reader.Skill() == Beginner {
		hadItInHand := p.kind == ThrownWin || p.kind == Wild || p.kind == SecondChance || p.kind == LostLead
		if hadItInHand && s.move(p.key).Fault() != nil {
			return s.blame(p.key)
		}
		return s.turn()
	}
	who := s.who(s.loser)
	switch p.kind {
	case ThrownWin, LostLead, Wild, OneBlunder:
		if p.last > p.first {
			return s.tellSlide()
		}
		key := s.move(p.key)
		if p.first > 0 && p.first < p.key {
			return pointAt(message.New("coach.story.let-go-later", message.Values{
				"who": who, "earlier": s.move(p.first).Number, "number": key.Number, "played": key.Text, "before": s.graph[p.first-1], "after": s.graph[p.key],
			}), key)
		}
		return pointAt(message.New("coach.story.let-go", message.Values{
			"who": who, "number": key.Number, "played": key.Text, "before": s.graph[p.key-1], "after": s.graph[p.key],
		}), key)
	case SecondChance:
		key := s.move(p.key)
		return pointAt(message.New("coach.story.second-chance", message.Values{
			"who": who, "number": key.Number, "played": key.Text, "low": s.graph[p.first], "before": s.graph[p.key-1],
		}), key)
	case BadOpening:
		key := s.move(p.key)
		return pointAt(message.New("coach.story.bad-opening", message.Values{"who": who, "number": key.Number, "played": key.Text}), key)
	case TwoMistakes:
		first, last := s.move(p.first), s.move(p.last)
		return pointAt(message.New("coach.story.two-mistakes", message.Values{
			"who": who, "number": first.Number, "played": first.Text, "later": last.Number, "second": last.Text,
		}), first)
	case Squeeze:
		if p.last > p.first {
			return s.tellSlide()
		}
	}
	return s.turn()
}

// tellSlide is for chances that went with no one move to blame.
func (s story) tellSlide() Point {
	p := s.plot
	return point(message.New("coach.story.squeeze", message.Values{
		"who": s.who(s.loser), "number": s.move(p.first).Number, "later": s.move(p.last).Number, "before": s.graph[p.first-1], "after": s.graph[p.last],
	}), p.last)
}

// sequel names the move that lost the game, where the story turns on an earlier one. A beginner is shown one move only.
func (s story) sequel() *Point {
	p := s.plot
	isWholeStory := p.kind == Open || p.kind == CutShort || p.kind == HardStart || p.kind == OneBlunder || p.kind == TwoMistakes
	if isWholeStory || p.blow <= max(p.key, p.last) || s.reader.Skill() == Beginner {
		return nil
	}
	m := s.move(p.blow)
	return new(pointAt(message.New("coach.story.last-chance", message.Values{"number": m.Number, "played": m.Text}), m))
}

// move returns the review of the move with this ply.
func (s story) move(ply int) review.Move { return s.review.Moves[ply-1] }
