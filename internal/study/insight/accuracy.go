package insight

import (
	"slices"
	"strconv"

	"github.com/breakthrough/breakthrough/internal/words/message"
)

const mostPeriods = 10

func accuracySection(topic Topic, title message.Message) Section {
	return Section{Topic: topic, Title: title, Measure: new(message.New("review.accuracy", nil)), Percent: true}
}

// accuracyOf averages over the games that have one.
func accuracyOf(games []reviewed, accuracy func(reviewed) int) (average int, hits []Hit) {
	sum := 0
	for _, game := range games {
		if found := accuracy(game); found != none {
			sum, hits = sum+found, append(hits, Hit{Game: game.index})
		}
	}
	return mean(sum, max(len(hits), 1)), hits
}

// trend goes by the order of the games, since imports often have no dates.
func trend(games []reviewed) Section {
	s := accuracySection(Trend, message.New("insights.trend", nil))
	if len(games) < enough {
		return s.withTooFewReviews()
	}
	whole := func(game reviewed) int { return game.accuracy }
	count, periods := len(games), min(len(games), mostPeriods)
	for period := range periods {
		// Counted from the oldest, which comes last.
		from, to := period*count/periods, (period+1)*count/periods
		label := message.New("insights.trend.games", message.Values{"from": from + 1, "to": to})
		if to == from+1 {
			label = message.New("insights.trend.game", message.Values{"number": to})
		}
		average, hits := accuracyOf(games[count-to:count-from], whole)
		s.add(strconv.Itoa(period), label, average, hits)
	}
	newer, _ := accuracyOf(games[:count/2], whole)
	older, _ := accuracyOf(games[count/2:], whole)
	s = s.saying(message.New("insights.trend.says", message.Values{"older": older, "newer": newer}))
	if slices.ContainsFunc(games, func(game reviewed) bool { return game.Month == "" }) {
		s = s.saying(message.New("insights.trend.undated", nil))
	}
	return s
}

func stages(games []reviewed) Section {
	s := accuracySection(Stages, message.New("insights.stages", nil))
	if len(games) < enough {
		return s.withTooFewReviews()
	}
	weakest, lowest := "", 101
	for i, stage := range []string{"opening", "middle", "ending"} {
		average, hits := accuracyOf(games, func(game reviewed) int { return game.stages[i] })
		if len(hits) == 0 {
			continue
		}
		s.add(stage, message.New("insights.stages.name", message.Values{"stage": stage, "opening": openingEnd, "afterOpening": openingEnd + 1, "middle": middleEnd}), average, hits)
		if len(hits) >= enough && average < lowest {
			weakest, lowest = stage, average
		}
	}
	return s.saying(message.New("insights.stages.says", message.Values{"stage": weakest, "accuracy": lowest}))
}
