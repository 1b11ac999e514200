package drill

import (
	"cmp"
	"math"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// perGame keeps one bad round from filling a day.
	perGame = 3
	// A move is as good as the answer if a search of glanceNodes puts it within so much of the answer's chances.
	glanceNodes = 2000
	asGood      = 0.1
)

// Make returns the events that add a reviewed game's cards to a player's deck. The turning point comes first, so that
// the drills teach what the summary blames. The other cards are the player's costliest mistakes that have a clear
// answer. A card that the deck has, even a dropped one, is not made again.
func (d Deck) Make(c *coach.Coach, player record.Someone, game record.Game, r review.Review) ([]log.Drill, error) {
	var made []log.Drill
	chosen := 0
	for _, card := range candidates(player, game, r) {
		if chosen == perGame || !d.takes(card.cause()) {
			continue
		}
		id := puzzle.NewID(card.Position)
		if _, known := d.index()[id]; known {
			chosen++
		} else if card.marked.Ply == r.TurningPoint || card.hasClearAnswer(c) {
			chosen++
			made = append(made, log.Drill{ID: id, Outcome: log.Made, Card: card.Encode()})
		}
	}
	return made, c.Err()
}

// candidates returns the player's turning point, if that can be tried again, and then the plain mistakes from the costliest.
func candidates(player record.Someone, game record.Game, r review.Review) (cards []Card) {
	played := game.Notation()
	moves, pos := played.Moves(), played.Start
	for i, marked := range r.Moves {
		mendable := marked.Mistake != nil && marked.Mistake.Exercise
		if player.Sits(game.Seats[pos.Turn()]) && mendable && (marked.Ply == r.TurningPoint || isPlain(pos, marked.Mistake)) {
			card := Card{Game: game.ID, Position: pos, marked: marked}
			if i > 0 {
				card.Last = &moves[i-1]
			}
			cards = append(cards, card)
		}
		pos = fact.After(pos, moves[i])
	}
	cost := func(card Card) int {
		if card.marked.Ply == r.TurningPoint {
			return math.MaxInt
		}
		return card.marked.Loss
	}
	slices.SortStableFunc(cards, func(a, b Card) int { return cmp.Compare(cost(b), cost(a)) })
	return cards
}

// isPlain reports whether a mistake has a cause, and is no matter of
// taste or of a win that is too long to count.
func isPlain(pos rules.Position, m *review.Mistake) bool {
	if m.Cause.Code == coach.NoCause {
		return false
	}
	// A review holds a proven line whole, and only the start of any other.
	isForced := func(line []string) bool { return fact.After(pos, review.Replay(pos, line)...).Over() }
	point := m.Line
	if m.Cause.Code == coach.MissedWin {
		point = m.BetterLine
	}
	return len(point) <= 2*coach.Countable && (m.Mark != review.Inaccuracy || isForced(m.Line) || isForced(m.BetterLine))
}

// hasClearAnswer reports whether at most a third of the moves will do. Where
// nearly any other move mends the mistake, there is nothing to find.
func (c Card) hasClearAnswer(judge *coach.Coach) bool {
	look := func(m rules.Move) coach.Opinion { return judge.Judge(fact.After(c.Position, m), glanceNodes) }
	isWon := func(m rules.Move, opinion coach.Opinion) bool {
		return opinion.Forced < 0 || fact.After(c.Position, m).Over()
	}
	answer := look(c.Better())
	moves := c.Position.Moves()
	good := 0
	for _, m := range moves {
		// Where the answer wins by force, staying ahead is not enough.
		if opinion := look(m); opinion.Chances < answer.Chances+asGood && (isWon(m, opinion) || !isWon(c.Better(), answer)) {
			good++
		}
	}
	return 3*good <= len(moves)
}
