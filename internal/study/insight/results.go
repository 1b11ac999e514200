package insight

import (
	"cmp"
	"maps"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

const mostOpponents, mostMonths = 8, 12

// enoughForRival is how many games make an opponent one to prepare for.
const enoughForRival = 3

// group is the games that have one thing in common.
type group struct {
	Score
	name string
	hits []Hit
}

// groupBy passes over the games for which name gives "".
func groupBy(games []Game, name func(Game) string) map[string]*group {
	groups := map[string]*group{}
	for i, game := range games {
		key := name(game)
		if key == "" {
			continue
		}
		g := groups[key]
		if g == nil {
			g = &group{name: key}
			groups[key] = g
		}
		g.Count(game.Won)
		g.hits = append(g.hits, Hit{Game: i})
	}
	return groups
}

func resultsSection(topic Topic, title message.Message) Section {
	return Section{Topic: topic, Title: title, Measure: new(message.New("insights.measure.won", nil)), Percent: true}
}

func (s *Section) addGroup(g *group, label message.Message) {
	s.add(g.name, label, mean(100*g.Wins, g.Games), g.hits)
}

func colours(games []Game) Section {
	s := resultsSection(Colours, message.New("insights.colours", nil))
	if len(games) < enough {
		return s.withTooFewGames()
	}
	groups := groupBy(games, func(game Game) string { return string(review.SideOf(game.Side)) })
	wins := 0
	for _, side := range []rules.Side{rules.Blue, rules.Red} {
		if g := groups[string(review.SideOf(side))]; g != nil {
			s.addGroup(g, message.New("common.side", message.Values{"side": side}))
			wins += g.Wins
		}
	}
	return s.saying(message.New("prepare.score", message.Values{"wins": wins, "games": len(games)}))
}

// Rival is an opponent, and the player's score against them.
type Rival struct {
	Key string `json:"key"`
	Score
}

// opponentsMet groups the games by opponent, those with most games first.
func opponentsMet(games []Game) []*group {
	return slices.SortedFunc(maps.Values(groupBy(games, func(game Game) string { return game.Opponent })), func(a, b *group) int {
		return cmp.Or(b.Games-a.Games, a.hits[0].Game-b.hits[0].Game)
	})
}

// hardest returns the opponent against whom there is most to gain: the one who is furthest ahead of the player, or
// least behind. A share of wins would put a stranger who won three games before a rival who won eight of eleven.
func hardest(met []*group, games []Game) *Rival {
	var rival *Rival
	for _, g := range met {
		counts := g.Games >= enoughForRival && g.Wins < g.Games && !games[g.hits[0].Game].Nameless
		if counts && (rival == nil || g.Deficit() > rival.Deficit()) {
			rival = &Rival{g.name, g.Score}
		}
	}
	return rival
}

// opponents leads with the rival, if there is one.
func opponents(games []Game, met []*group, rival *Rival) Section {
	s := resultsSection(Opponents, message.New("insights.opponents", nil))
	if len(games) < enough {
		return s.withTooFewGames()
	}
	if rival != nil {
		index := slices.IndexFunc(met, func(g *group) bool { return g.name == rival.Key })
		met = slices.Concat(met[index:index+1], met[:index], met[index+1:])
	}
	for _, g := range met[:min(len(met), mostOpponents)] {
		s.addGroup(g, games[g.hits[0].Game].Against())
	}
	return s.saying(message.New("insights.opponents.count", message.Values{"count": len(met)}))
}

func months(games []Game) Section {
	s := resultsSection(Months, message.New("insights.months", nil))
	groups := groupBy(games, func(game Game) string { return game.Month })
	undated := len(games)
	for _, g := range groups {
		undated -= g.Games
	}
	switch {
	case len(groups) == 0 && undated > 0:
		return s.saying(message.New("insights.months.no-dates", nil))
	case len(games)-undated < enough:
		s = s.withTooFewGames()
	default:
		names := slices.Sorted(maps.Keys(groups))
		for _, month := range names[max(len(names)-mostMonths, 0):] {
			s.addGroup(groups[month], message.New("insights.month", message.Values{"month": month}))
		}
		last := groups[names[len(names)-1]]
		s = s.saying(message.New("insights.months.says", message.Values{"month": last.name, "wins": last.Wins, "games": last.Games}))
	}
	if undated > 0 {
		s = s.saying(message.New("insights.months.undated", message.Values{"count": undated}))
	}
	return s
}
