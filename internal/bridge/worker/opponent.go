package worker

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/library"
	"github.com/breakthrough/breakthrough/internal/study/prepare"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// addOpponents serves an opponent's page. A study is made in two steps, since
// its name and comments are text, which only the page can put into the player's language.
func addOpponents(requests bridge.Requests, games *loadedGames, room *coachRoom) {
	bridge.Handle(requests, "opponent.open", games.opponent)
	bridge.HandleReporting(requests, "opponent.answers", func(call bridge.Call, args opponentArgs, report func(float64)) ([]answeredPlan, error) {
		opponent, err := games.opponent(args)
		if err != nil {
			return nil, err
		}
		return answerPlans(room, call, opponent.Plans, report)
	})
	bridge.Handle(requests, "opponent.study", studyOfLines)
}

type opponentArgs struct {
	viewerArgs
	Key string `json:"key"`
}

func (s *loadedGames) opponent(args opponentArgs) (library.Opponent, error) {
	opponent, found := s.of(args.Viewer).Opponent(args.Key)
	if !found {
		return opponent, message.New("prepare.unknown", nil)
	}
	return opponent, nil
}

type answeredPlan struct {
	Side  record.Side    `json:"side"`
	Study string         `json:"study"`
	Lines []answeredLine `json:"lines"`
}

type answeredLine struct {
	Moves []bridge.Move   `json:"moves"`
	Says  message.Message `json:"says"`
}

// answerPlans reports the share of the games that it has been through.
func answerPlans(room *coachRoom, call bridge.Call, plans []library.Plan, report func(float64)) ([]answeredPlan, error) {
	c, leave := room.enter(call)
	defer leave()
	total := 0
	for _, plan := range plans {
		total += len(plan.Games)
	}
	done := 0
	answered := []answeredPlan{}
	for _, plan := range plans {
		adviser := prepare.NewAdviser(c, rules.Side(plan.Side))
		var lines []answeredLine
		for _, game := range plan.Games {
			line, err := adviser.Follow(game)
			if err != nil {
				return nil, err
			}
			moves := make([]bridge.Move, len(line.Moves))
			for i, m := range line.Moves {
				moves[i] = bridge.MoveOf(m)
			}
			lines = append(lines, answeredLine{moves, line.Says})
			done++
			report(float64(done) / float64(total))
		}
		answered = append(answered, answeredPlan{plan.Side, plan.Study, lines})
	}
	return answered, nil
}

type studyOfLinesArgs struct {
	ID    string       `json:"id"`
	Name  string       `json:"name"`
	Lines []wordedLine `json:"lines"`
	// Now is in Unix milliseconds.
	Now int64 `json:"now"`
}

type wordedLine struct {
	Moves   []bridge.Move `json:"moves"`
	Comment string        `json:"comment"`
}

func studyOfLines(args studyOfLinesArgs) (library.Entry, error) {
	lines := make([]prepare.WordedLine, len(args.Lines))
	for i, line := range args.Lines {
		lines[i] = prepare.WordedLine{Moves: rulesMoves(line.Moves), Comment: line.Comment}
	}
	study, err := prepare.Study(args.ID, args.Name, lines, args.Now)
	if err != nil {
		return library.Entry{}, err
	}
	return library.Stored{Added: args.Now}.Entry(study)
}
