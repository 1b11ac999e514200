package puzzle

// Topic is what a solver can choose to practise. A longer win goes by its [Theme].
type Topic string

// The topics.
const (
	WinInOne       Topic = "win-in-1"
	StopRunner     Topic = "stop-runner"
	RunnerWins     Topic = "runner"
	RaceWins       Topic = "race"
	SacrificeWins  Topic = "sacrifice"
	DeflectionWins Topic = "deflection"
	TwoThreatsWins Topic = "two-threats"
	ZugzwangWins   Topic = "zugzwang"
	Defence        Topic = "defence"
)

// Topics lists every topic, the easiest first.
func Topics() []Topic {
	return []Topic{WinInOne, StopRunner, RunnerWins, RaceWins, SacrificeWins, DeflectionWins, TwoThreatsWins, ZugzwangWins, Defence}
}

// Topic returns the one topic that the puzzle belongs to.
func (p Puzzle) Topic() Topic {
	switch {
	case p.Kind == Defend && p.Moves <= 2 && p.Theme == Runner:
		return StopRunner
	case p.Kind == Defend:
		return Defence
	case p.Moves == 1:
		return WinInOne
	}
	return Topic(p.Theme)
}

// IsEasy reports whether the puzzle suits a child's first week: it takes one
// move, or two where the right one is also the one that looks best.
func (p Puzzle) IsEasy() bool { return p.Moves <= 2 && p.Rating <= 500 }

// Record is how a solver's first attempts at one topic have gone.
type Record struct {
	Topic Topic `json:"topic"`
	Tried int   `json:"tried"`
	// Right counts those that needed no hint and no second try.
	Right int `json:"right"`
}

// Records returns the record of each of [Topics].
func (s Set) Records(progress Progress) []Record {
	var records []Record
	indexOf := map[Topic]int{}
	for i, topic := range Topics() {
		records = append(records, Record{Topic: topic})
		indexOf[topic] = i
	}
	for _, p := range s {
		if result := progress.Results[p.ID]; result.is(finished) {
			record := &records[indexOf[p.Topic()]]
			record.Tried++
			if result.is(solvedAtOnce) {
				record.Right++
			}
		}
	}
	return records
}

// Weakest returns the topic with the lowest share right, or "" if none has had a
// failure and enough tries to judge by.
func Weakest(records []Record) (weakest Topic) {
	const enough = 3
	lowest := 1.0
	for _, r := range records {
		// A success and a failure are added, so that 0 of 8 is weaker than 0 of 3.
		if share := float64(r.Right+1) / float64(r.Tried+2); r.Tried >= enough && r.Right < r.Tried && share < lowest {
			weakest = r.Topic
			lowest = share
		}
	}
	return weakest
}
