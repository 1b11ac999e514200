package progress

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

// Results is what a player's rounds against the computer say about them.
type Results struct {
	// Ladder has the levels that have been beaten, and Best is the highest that was beaten without help.
	Ladder log.Ladder  `json:"ladder"`
	Best   level.Level `json:"best"`
	// Latest is the last round that was played from the start. Its ID is empty before the first.
	Latest Result `json:"latest"`
	// Wins counts the latest wins in a row on the latest round's terms, and Losses the latest losses in a row on any.
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

// Result is how one round went.
type Result struct {
	Round    string      `json:"round"`
	Opponent level.Level `json:"opponent"`
	// Handicap is how many pieces the opponent gave up.
	Handicap int  `json:"handicap"`
	Won      bool `json:"won"`
	Easy     bool `json:"easy"`
	// First is set for the first win over its level.
	First bool `json:"first"`
}

func (p *Progress) addResult(event *log.Event) {
	p.Results.add(event)
	p.Course.MoveUp(p.StartingChapter())
}

func (r *Results) add(event *log.Event) {
	switch {
	case event.Round != nil:
		r.addRound(*event.Round)
	case event.Balance != nil && event.Balance.Tally != nil:
		for _, score := range event.Balance.Tally.Computer {
			if score.Wins > 0 {
				r.beat(score.Level, score.Wins > score.Helped)
			}
		}
	case event.Salvage != nil:
		for i, rung := range event.Salvage.Ladder {
			if rung != log.Unbeaten {
				r.beat(level.Min+level.Level(i), rung == log.BeatenAlone)
			}
		}
	}
}

func (r *Results) addRound(round log.Round) {
	if round.Result != log.Won && round.Result != log.Lost && round.Odds.Pieces == 0 {
		return
	}
	result := Result{
		Round: round.ID, Opponent: round.Level, Handicap: round.Odds.Pieces,
		Won: round.Result == log.Won || round.Odds.Won, Easy: round.Easy,
	}
	if round.Result == log.Won {
		result.First = r.beat(round.Level, !round.Helped)
	}
	if result.Opponent != r.Latest.Opponent || result.Handicap != r.Latest.Handicap {
		r.Wins = 0
	}
	if result.Won {
		r.Wins++
		r.Losses = 0
	} else {
		r.Losses++
		r.Wins = 0
	}
	r.Latest = result
}

// beat notes a win, and reports whether it is the first over that level. Echo is no level.
func (r *Results) beat(opponent level.Level, alone bool) bool {
	if opponent < level.Min || opponent > level.Max {
		return false
	}
	rung := &r.Ladder[opponent-level.Min]
	isFirst := *rung == log.Unbeaten
	*rung = max(*rung, log.BeatenWithHelp)
	if alone {
		*rung = log.BeatenAlone
		r.Best = max(r.Best, opponent)
	}
	return isFirst
}

// StartingChapter returns the index of the first chapter that has something to teach the player.
// Any win shows that they know the rules, and each two levels are worth a chapter.
func (p *Progress) StartingChapter() int {
	shown := p.Results.Best
	// Help can win a round for a beginner, but hardly against more than the two easiest opponents.
	if slices.Contains(p.Results.Ladder[level.Default:], log.BeatenWithHelp) {
		shown = max(shown, level.Min)
	}
	return min(int(shown+1)/2, len(course.Chapters())-1)
}
