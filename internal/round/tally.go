package round

import (
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/rules"
)

// stepUpRun is how many wins in a row earn the suggestion of a stronger opponent.
const stepUpRun = 3

// Score is the player's record against one level.
type Score struct {
	Wins int
	// Helped is how many of the wins had a hint, a warning or undo.
	Helped int
	Losses int
	// Run is the number of wins since the last loss.
	Run int
}

// Tally counts rounds won. A round counts once, at its first finish, if it began
// from the usual position and its opponent never changed.
type Tally struct {
	// Computer is indexed by level.
	Computer [level.Max + 1]Score
	// TwoPlayers is indexed by side.
	TwoPlayers [2]int
	// TwoPlayersHelped is how many of those rounds had a hint, a warning or undo.
	TwoPlayersHelped int
}

func (t *Tally) add(players Players, winner rules.Side, helped bool) {
	score := &t.Computer[players.Level]
	switch {
	case !players.Computer:
		t.TwoPlayers[winner]++
		if helped {
			t.TwoPlayersHelped++
		}
	case winner != players.Human:
		score.Losses++
		score.Run = 0
	default:
		score.Wins++
		score.Run++
		if helped {
			score.Helped++
		}
	}
}

// Tally returns the rounds won so far.
func (s *Session) Tally() Tally { return s.tally }

// ResetTally clears the score against every opponent.
func (s *Session) ResetTally() {
	former := s.tally
	s.tally, s.formerTally = Tally{}, &former
}

// RestoreTally takes back ResetTally, unless a round has been counted since.
func (s *Session) RestoreTally() error {
	if s.formerTally == nil {
		return NothingToRestore
	}
	s.tally, s.formerTally = *s.formerTally, nil
	return nil
}

// StepUp returns the level to suggest when a round has just ended on a run of wins.
func (s *Session) StepUp() (level.Level, bool) {
	players := s.settings.Players
	winner, over := s.round.Winner()
	won := over && players.Computer && players == s.round.players && winner == players.Human
	if !won || players.Level == level.Max || s.tally.Computer[players.Level].Run < stepUpRun {
		return 0, false
	}
	return players.Level + 1, true
}
