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

// withAccuracy leaves out the games that are too short to have one.
func withAccuracy(games []reviewed) []reviewed {
	return slices.DeleteFunc(slices.Clone(games), func(game reviewed) bool { return game.accuracy == none })
}

// accuracyOf averages over the games that have one.
func accuracyOf(games []reviewed, accuracy func(reviewed) int) (average int, hits []Hit) {
	sum := 0
	for _, game := range games {
		if found := accuracy(game); found != none {
			sum += found
			hits = append(hits, Hit{Game: game.index})
		}
	}
	return mean(sum, max(len(hits), 1)), hits
}

// longestSeries returns the most games whose order among each other is known.
func longestSeries(games []reviewed) (longest []reviewed) {
	bySeries := map[int64][]reviewed{}
	for _, game := range games {
		bySeries[game.Series] = append(bySeries[game.Series], game)
		if len(bySeries[game.Series]) > len(longest) {
			longest = bySeries[game.Series]
		}
	}
	return longest
}

// trend goes by the order of the games, since imports often have no dates.
func trend(all []reviewed) Section {
	s := accuracySection(Trend, message.New("insights.trend", nil))
	if len(all) < enough {
		return s.withTooFewReviews()
	}
	games := longestSeries(all)
	count := len(games)
	if count < enough {
		return s.saying(message.New("insights.trend.no-order", nil))
	}
	whole := func(game reviewed) int { return game.accuracy }
	periods := min(count, mostPeriods)
	for period := range periods {
		// Games are numbered from the oldest, which comes last in the list.
		from := period * count / periods
		to := (period + 1) * count / periods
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
	if games[0].Month == "" {
		s = s.saying(message.New("insights.trend.undated", nil))
	}
	if count < len(all) {
		s = s.saying(message.New("insights.trend.left-out", message.Values{"count": len(all) - count}))
	}
	return s
}

func stages(games []reviewed) Section {
	s := accuracySection(Stages, message.New("insights.stages", nil))
	if len(games) < enough {
		return s.withTooFewReviews()
	}
	weakest := ""
	lowest := 0
	for i, stage := range []string{"opening", "middle", "ending"} {
		average, hits := accuracyOf(games, func(game reviewed) int { return game.stages[i] })
		if len(hits) == 0 {
			continue
		}
		label := message.New("insights.stages.name", message.Values{
			"stage": stage, "opening": openingEnd, "afterOpening": openingEnd + 1, "middle": middleEnd,
		})
		s.add(stage, label, average, hits)
		if len(hits) >= enough && (weakest == "" || average < lowest) {
			weakest = stage
			lowest = average
		}
	}
	if weakest == "" {
		return accuracySection(Stages, s.Title).withTooFewReviews()
	}
	return s.saying(message.New("insights.stages.says", message.Values{"stage": weakest, "accuracy": lowest}))
}
