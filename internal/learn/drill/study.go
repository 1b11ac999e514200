package drill

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// missedInStudy is the cause of a card that comes from practising a study, and not from a review.
const missedInStudy coach.Code = "study"

// Answer is one of a study's moves, and what the study says of it.
type Answer struct {
	Move    string `json:"move"`
	Comment string `json:"comment,omitempty"`
}

// FromStudy returns the event that makes a card of a position in which a study's move was missed.
// If the deck has that card already, the event gives it these answers and starts its schedule again.
func FromStudy(game string, pos rules.Position, last *rules.Move, answers []Answer) log.Drill {
	hash := fnv.New64a()
	hash.Write([]byte(notation.FEN(pos)))
	card := Card{Game: game, Position: pos, Last: last, answers: answers}
	return log.Drill{ID: studyPrefix(game, pos.Turn()) + strconv.FormatUint(hash.Sum64(), 36), Outcome: log.Made, Card: card.Encode()}
}

// studyPrefix starts the ID of each card from one side of a study. Two studies may want different moves in one position.
func studyPrefix(game string, side rules.Side) string {
	return game + [...]string{rules.Blue: "/blue/", rules.Red: "/red/"}[side]
}

// OfStudy counts the cards from one side of a study that will come back.
func (d Deck) OfStudy(game string, side rules.Side) (count int) {
	for _, entry := range d.Entries {
		if entry.inUse() && strings.HasPrefix(entry.ID, studyPrefix(game, side)) {
			count++
		}
	}
	return count
}

// IsStudy reports whether the card asks for a study's move. Such a card has no move that was played.
func (c Card) IsStudy() bool { return len(c.answers) > 0 }

// WithAnswers returns a study's card with the moves that the study has now.
func (c Card) WithAnswers(answers []Answer) Card {
	c.answers = answers
	return c
}

func (a Answer) quote() []message.Message {
	if a.Comment == "" {
		return nil
	}
	return []message.Message{message.New("practise.comment", message.Values{"text": a.Comment})}
}

func (c Card) tryStudy(try rules.Move) (coach.Verdict, error) {
	if _, err := c.Position.Play(try); err != nil {
		return coach.Verdict{}, err
	}
	found := slices.IndexFunc(c.answers, func(a Answer) bool { return a.Move == try.String() })
	if found < 0 {
		return coach.Verdict{Outcome: coach.Wrong, Note: coach.Say(0, message.New("practise.not-in-study", nil))}, nil
	}
	said := append([]message.Message{message.New("practise.remembered", nil)}, c.answers[found].quote()...)
	return coach.Verdict{Outcome: coach.Solved, Note: coach.Say(0, said...)}, nil
}
