package debrief

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// idea is advice on the side's most telling mistake. A winner who made none learns from the loser's.
func (s story) idea(side rules.Side) (Point, Stage) {
	end, lost := len(s.moves), side == loser(s.game, s.review)
	own := s.explained(side)
	switch by := s.game.Ending.By; {
	case lost && by == record.Time && (s.cutShort() || len(own) == 0):
		return point(message.New("coach.idea.clock", nil), end), stage("safe-squares")
	case lost && s.cutShort() && by == record.Resignation:
		return point(message.New("coach.idea.play-on", nil), end), stage("defence")
	case len(own) == 0 && !lost:
		own = s.explained(side.Other())
	}
	if len(own) == 0 {
		return point(message.New("coach.idea.none", nil), end), stage("together")
	}
	// A long forced win is told by what it starts from, so the note's own code may not be what the sentence is about.
	said, code := advice(s.recount(own[0]).ID)
	cure, _ := course.StageFor(coach.Note{Code: code, Messages: own[0].Fault().Cause.Messages[:1]})
	return pointAt(said, own[0]), stage(cure.ID)
}

func stage(id string) Stage {
	stages := course.Stages()
	found := stages[max(slices.IndexFunc(stages, func(s course.Stage) bool { return s.ID == id }), 0)]
	return Stage{found.ID, found.Title.Message()}
}

// advice answers the sentence that recounts a mistake. It also returns the code of the cause that the course cures.
func advice(recounted string) (message.Message, string) {
	switch recounted {
	case "coach.turn.allowed-win":
		return message.New("coach.idea.threats", nil), "allowed-win"
	case "coach.turn.let-through", "coach.turn.left-defence":
		return message.New("coach.idea.runners", nil), "left-defence"
	case "coach.turn.lost-race":
		return message.New("coach.idea.race", nil), "lost-race"
	case "coach.turn.missed-win":
		return message.New("coach.idea.finish", nil), "missed-win"
	case "coach.turn.moved-guard", "coach.turn.left-home":
		return message.New("coach.idea.guards", nil), "moved-guard"
	case "coach.turn.lost-piece":
		return message.New("coach.idea.defend", nil), "lost-piece"
	case "coach.turn.lost-exchange":
		return message.New("coach.idea.count", nil), "lost-exchange"
	case "coach.turn.missed-capture":
		return message.New("coach.idea.take", nil), "missed-capture"
	case "coach.turn.spared-piece":
		return message.New("coach.idea.take-first", nil), "spared-piece"
	case "coach.turn.let-piece-in":
		return message.New("coach.idea.cover", nil), "let-piece-in"
	case "coach.turn.trade-brings-piece", "coach.turn.traded-leader", "coach.turn.allowed-trade":
		return message.New("coach.idea.trades", nil), "bad-trade"
	case "coach.turn.missed-attack":
		return message.New("coach.idea.attack", nil), "missed-capture"
	case "coach.turn.missed-advance":
		return message.New("coach.idea.advance", nil), "missed-advance"
	}
	return message.New("coach.idea.together", nil), "ran-alone"
}
