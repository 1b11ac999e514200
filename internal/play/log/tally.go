package log

import "github.com/breakthrough/breakthrough/internal/engine/level"

// Matched stands for Echo among the levels.
const Matched level.Level = 0

// Tally counts rounds won.
type Tally struct {
	// Blue and Red count the wins between two players, and Helped those of them that had help.
	Blue   int `json:"blue"`
	Red    int `json:"red"`
	Helped int `json:"helped,omitempty"`
	// Computer has the levels that have been played, from the lowest.
	Computer []Score `json:"computer,omitempty"`
}

// Score is the player's record against one level.
type Score struct {
	Level level.Level `json:"level"`
	Wins  int         `json:"wins"`
	// Helped is how many of the wins had a hint, a warning or undo.
	Helped int `json:"helped"`
	Losses int `json:"losses"`
	// Run is the number of wins since the last loss.
	Run int `json:"run"`
}

// Against returns the score against a level.
func (t Tally) Against(l level.Level) Score {
	for _, score := range t.Computer {
		if score.Level == l {
			return score
		}
	}
	return Score{Level: l}
}

// Sound reports whether the counts can have come from real rounds.
func (t Tally) Sound() bool {
	if t.Blue < 0 || t.Red < 0 || t.Helped < 0 || t.Helped > t.Blue+t.Red {
		return false
	}
	for _, score := range t.Computer {
		isKnownLevel := score.Level >= Matched && score.Level <= level.Max
		if !isKnownLevel || score.Helped < 0 || score.Helped > score.Wins || score.Losses < 0 || score.Run < 0 {
			return false
		}
	}
	return true
}

// joinScores returns a new list, so that a copy of a tally never shares a change.
func (t Tally) joinScores(other Tally, join func(ours, theirs Score) Score) (scores []Score) {
	for l := Matched; l <= level.Max; l++ {
		score := join(t.Against(l), other.Against(l))
		if score != (Score{Level: l}) {
			scores = append(scores, score)
		}
	}
	return scores
}

// plus adds rounds that came later. A loss among them ends a run.
func (t Tally) plus(later Tally) Tally {
	t.Blue += later.Blue
	t.Red += later.Red
	t.Helped += later.Helped
	if later.Computer == nil {
		return t
	}
	t.Computer = t.joinScores(later, func(score, later Score) Score {
		score.Wins += later.Wins
		score.Helped += later.Helped
		score.Losses += later.Losses
		if later.Losses > 0 {
			score.Run = 0
		}
		score.Run += later.Run
		return score
	})
	return t
}

// atLeast keeps the higher of each count, for two tallies that share a past.
func (t Tally) atLeast(other Tally) Tally {
	t.Blue = max(t.Blue, other.Blue)
	t.Red = max(t.Red, other.Red)
	t.Helped = max(t.Helped, other.Helped)
	t.Computer = t.joinScores(other, func(score, other Score) Score {
		if other.Wins+other.Losses > score.Wins+score.Losses {
			score.Run = other.Run
		}
		if other.Wins > score.Wins {
			score.Wins = other.Wins
			score.Helped = other.Helped
		}
		score.Losses = max(score.Losses, other.Losses)
		return score
	})
	return t
}

// tally returns what the round adds. One between two players of the device counts head to head instead.
func (r Round) tally() Tally {
	helped := 0
	if r.Helped {
		helped = 1
	}
	if r.Pair != [2]string{} {
		return Tally{}
	}
	switch r.Result {
	case Won:
		return Tally{Computer: []Score{{Level: r.Level, Wins: 1, Helped: helped, Run: 1}}}
	case Lost:
		return Tally{Computer: []Score{{Level: r.Level, Losses: 1}}}
	case BlueWon:
		return Tally{Blue: 1, Helped: helped}
	case RedWon:
		return Tally{Red: 1, Helped: helped}
	}
	return Tally{}
}
