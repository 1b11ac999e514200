// Package insight tells one player what their games add up to: where they win,
// which mistakes they make, and which of those cost most. Every figure knows the games behind it.
package insight

import (
	"math"

	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// enough is how many games a section needs before it says anything.
const enough = 5

// Game is a finished game, from the player's side.
type Game struct {
	Side          rules.Side
	Won, Resigned bool
	// Opponent is the same in all games against one opponent, and Against is what to call them.
	Opponent string
	Against  func() message.Message
	// Nameless is set if nobody knows who the opponent was.
	Nameless bool
	// Month is like "2026-03", or empty.
	Month string
	// Series is the same for games whose order among each other is known. It is 0 for all that have a month.
	Series int64
	// Gate is from [FindGate], for a game that was lost.
	Gate *Gate
	// Digests is from [Digests], or empty.
	Digests string
}

// Report is all that is said of a player's games.
type Report struct {
	Blue Score `json:"blue"`
	Red  Score `json:"red"`
	// Reviewed counts the games behind all that rests on reviews.
	Reviewed int       `json:"reviewed"`
	Sections []Section `json:"sections"`
	// Findings are the habits that cost most, the costliest first. Verdict leads in to them, or says why there are none.
	Findings []Finding       `json:"findings"`
	Verdict  message.Message `json:"verdict"`
	// Rival is the opponent who gives the player most trouble.
	Rival *Rival `json:"rival,omitempty"`
}

// Score counts finished games.
type Score struct {
	Games int `json:"games"`
	Wins  int `json:"wins"`
}

// Topic names a section.
type Topic string

// The topics, in the report's order.
const (
	Colours   Topic = "colours"
	Opponents Topic = "opponents"
	Months    Topic = "months"
	Trend     Topic = "trend"
	Stages    Topic = "stages"
	Causes    Topic = "causes"
	Swings    Topic = "swings"
	Gates     Topic = "gates"
	Resigning Topic = "resigning"
)

// Section is one picture. With too few games it has no rows, and says so.
type Section struct {
	Topic Topic             `json:"topic"`
	Title message.Message   `json:"title"`
	Says  []message.Message `json:"says"`
	// Measure says what the rows' values are. Without one, a value is the number of games.
	Measure *message.Message `json:"measure,omitempty"`
	Percent bool             `json:"percent,omitempty"`
	Rows    []Row            `json:"rows,omitempty"`
}

// Row is one figure.
type Row struct {
	// Figure names the row for [Report.Behind].
	Figure string          `json:"figure"`
	Label  message.Message `json:"label"`
	Value  int             `json:"value"`
	Games  int             `json:"games"`

	hits []Hit
}

// Hit is a game behind a figure, by its index, and the number of its moves that lead to the position in question.
type Hit struct{ Game, Ply int }

// AtTheEnd is a Ply beyond the end of any game.
const AtTheEnd = math.MaxInt16

// reviewed is a game with a review.
type reviewed struct {
	Game
	digest
	index int
}

// Of reports on a player's games, which come newest first.
func Of(games []Game) Report {
	var r Report
	for _, game := range games {
		if game.Side == rules.Blue {
			r.Blue.Count(game.Won)
		} else {
			r.Red.Count(game.Won)
		}
	}
	studied := withReviews(games)
	met := opponentsMet(games)
	r.Rival = hardest(met, games)
	costs := costsOf(studied)
	longEnough := withAccuracy(studied)
	r.Reviewed = len(studied)
	r.Sections = []Section{
		colours(games),
		opponents(games, met, r.Rival),
		months(games),
		trend(longEnough),
		stages(longEnough),
		causes(costs, len(studied)),
		swings(studied),
		gates(games),
		resigning(studied),
	}
	r.Findings, r.Verdict = findings(costs, len(studied))
	return r
}

// Games counts the games of both colours.
func (r Report) Games() int { return r.Blue.Games + r.Red.Games }

func withReviews(games []Game) (studied []reviewed) {
	for i, game := range games {
		if game.Digests == "" {
			continue
		}
		if d, ok := readDigest(game.Digests, game.Side); ok {
			studied = append(studied, reviewed{game, d, i})
		}
	}
	return studied
}

// Count adds a game.
func (s *Score) Count(won bool) {
	s.Games++
	if won {
		s.Wins++
	}
}

// Deficit is by how many the losses outnumber the wins.
func (s Score) Deficit() int { return s.Games - 2*s.Wins }

// Behind returns the games of a figure, and what to call them.
func (r Report) Behind(figure string) (hits []Hit, about message.Message) {
	for _, section := range r.Sections {
		for _, row := range section.Rows {
			if row.Figure == figure {
				return row.hits, message.New("insights.figure", message.Values{"section": section.Title, "row": row.Label})
			}
		}
	}
	return nil, message.New("insights.figure-gone", nil)
}

func (s *Section) add(name string, label message.Message, value int, hits []Hit) {
	s.Rows = append(s.Rows, Row{s.Topic.figure(name), label, value, len(hits), hits})
}

func (t Topic) figure(name string) string { return string(t) + ":" + name }

func (s Section) saying(sentences ...message.Message) Section {
	s.Says = append(s.Says, sentences...)
	return s
}

func (s Section) withTooFewGames() Section {
	return s.saying(message.New("insights.too-few", message.Values{"count": enough}))
}

func (s Section) withTooFewReviews() Section {
	return s.saying(message.New("insights.too-few-reviews", message.Values{"count": enough}))
}

// mean rounds to the nearest whole number.
func mean(sum, count int) int { return (2*sum + count) / (2 * count) }
