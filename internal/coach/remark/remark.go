// Package remark chooses what the computer's animals say during a round.
//
// A remark speaks of moves that have been made, and never of one that could be. While either side has a win
// that could be counted out, the animal says nothing, so that it draws no eye to the piece that matters.
package remark

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// quietPlies is the least that is played between two remarks within a round.
	quietPlies = 8
	// A remark is shown for one turn, after which it may no longer be true. A greeting can stay longer.
	remarkPlies   = 2
	greetingPlies = 8
	// remembered is how many of its latest lines the page does not hear again if another will do.
	remembered = 24
)

// Round is a round against the computer, as far as it has been played.
type Round struct {
	// Opponent is a level, or 0 for Echo.
	Opponent level.Level
	Human    rules.Side
	Start    rules.Position
	// Moves must be legal.
	Moves  []rules.Move
	Ending record.Ending
	// Resumed is set while a player who has come back to it on a later day has yet to move.
	Resumed bool
}

// Acquaintance is what an opponent remembers of a player.
type Acquaintance struct {
	// Rounds counts those that the two have finished.
	Rounds int
	// Rematch is set if the player's last round was one of them, and was today. Return is set if it was before today.
	Rematch, Return bool
}

// Memory is what has been said during this visit. The page hands it back with each question.
type Memory struct {
	// Heard names the latest lines, the oldest first.
	Heard []string `json:"heard,omitempty"`
	// Ply is how many moves had been played at the last remark.
	Ply int `json:"ply,omitempty"`
}

// Mood is how the animal's face reacts.
type Mood string

// The moods.
const (
	Greeting  Mood = "greeting"
	Pleased   Mood = "pleased"
	Startled  Mood = "startled"
	Impressed Mood = "impressed"
	Cheering  Mood = "cheering"
	Kind      Mood = "kind"
)

// Remark is something that an animal says.
type Remark struct {
	Says message.Message `json:"says"`
	Mood Mood            `json:"mood"`
	// Until is the number of moves at which it is no longer shown.
	Until int `json:"until"`
	// Memory now holds this remark too.
	Memory Memory `json:"memory"`
}

// Choose returns what the opponent says now, if anything. It speaks at the start, at the end, and sometimes on the player's turn.
func Choose(c *coach.Coach, round Round, known Acquaintance, memory Memory) (Remark, bool) {
	story := tell(round)
	var moments []moment
	mustSpeak := true
	switch {
	case round.Ending.By != "":
		moments = story.endings()
	case !story.hasBegun():
		moments = []moment{greeting(known)}
	case round.Resumed:
		moments = []moment{welcomeBack}
	default:
		moments = story.happenings(hasRested(len(round.Moves), memory))
		mustSpeak = false
	}
	said, isNew := freshest(linesOf(moments, round.Opponent), known.Rounds, memory.Heard)
	if !mustSpeak && (!isNew || !isCalm(c, story.now())) {
		return Remark{}, false
	}
	heard := slices.DeleteFunc(slices.Clone(memory.Heard), func(name string) bool { return name == said.name() })
	heard = append(heard[max(len(heard)+1-remembered, 0):], said.name())
	until := len(round.Moves) + remarkPlies
	if said.mood == Greeting {
		until = max(until, greetingPlies)
	}
	return Remark{said.Message, said.mood, until, Memory{heard, len(round.Moves)}}, true
}

// hasRested is also true after an undo or a switch to another round, where the last remark's ply means nothing.
func hasRested(ply int, memory Memory) bool {
	return memory.Ply <= 1 || ply < memory.Ply || ply >= memory.Ply+quietPlies
}

// freshest returns a line that has not been heard, or else the one that was heard longest ago.
// Each round starts the search one line further on, so that tomorrow's visit does not open as today's did.
func freshest(lines []line, rounds int, heard []string) (found line, isNew bool) {
	oldest := len(heard)
	for i := range lines {
		candidate := lines[(rounds+i)%len(lines)]
		age := slices.Index(heard, candidate.name())
		if age < 0 {
			return candidate, true
		}
		if age < oldest {
			oldest = age
			found = candidate
		}
	}
	return found, false
}

func isCalm(c *coach.Coach, pos rules.Position) bool {
	return c.Prove(pos, rules.Blue, coach.Countable).Verdict == proof.No && c.Prove(pos, rules.Red, coach.Countable).Verdict == proof.No
}
