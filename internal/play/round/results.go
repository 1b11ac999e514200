package round

import (
	"hash/fnv"
	"slices"
	"strconv"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// quickWin is the most moves of both sides that an easy win takes. Few wins between equals are as short.
	quickWin = 52
	// wellUnderWay is the number of moves after which leaving a round is like losing it.
	wellUnderWay = 20
)

// Note logs something that the current player has just done away from the round.
func (s *Session) Note(deed log.Deed) { s.log.Note(s.player, deed, Now()) }

// Account returns the current player's totals.
func (s *Session) Account() log.Account { return s.log.Ledger.Account(s.player) }

// noteEnding logs a finished round for those who played it.
func (s *Session) noteEnding(r *Round) {
	ending := &log.Round{ID: r.ID, Result: r.result(), Level: r.Matchup().Level, Helped: r.Helped()}
	if r.counts() && !r.Helped() {
		ending.Rated = r.Strength()
	}
	ending.Easy = r.wasEasy()
	ending.Odds = r.odds()
	players := r.players()
	if len(players) == 2 {
		ending.Pair = r.Pair()
	}
	id := r.endingID()
	s.log.NoteOnce(id, players[0], log.Deed{Round: ending}, Now())
	if len(players) == 2 {
		redID, tookPart := log.ForRed(id)
		s.log.NoteOnce(redID, players[1], log.Deed{Round: tookPart}, Now())
	}
}

// endingID is the same on two devices that have played copies of one round to the same end.
func (r *Round) endingID() string {
	hash := fnv.New32a()
	hash.Write([]byte(spellMoves(r.Moves()) + r.Result().String()))
	return r.ID + "-" + strconv.FormatUint(uint64(hash.Sum32()), 36)
}

// counts is false for a round that was set up, or that is against the computer with a handicap.
func (r *Round) counts() bool {
	return !r.OpponentChanged && !r.SetUp() && (!r.AgainstComputer() || !r.Terms.Handicapped())
}

// result is what a finished round adds to the tally.
func (r *Round) result() log.Result {
	human, against := r.Human()
	winner := rules.Side(r.Ending.Winner)
	switch {
	case !r.counts():
		return log.Uncounted
	case against && winner == human:
		return log.Won
	case against:
		return log.Lost
	case winner == rules.Blue:
		return log.BlueWon
	}
	return log.RedWon
}

// wasEasy reports whether a person beat the computer quickly and without help, and never let it come within a move of winning.
// A lead in pieces would tell nothing, since a strong player runs through and leaves them standing.
func (r *Round) wasEasy() bool {
	if r.result() != log.Won || r.Helped() || len(r.Steps) > quickWin {
		return false
	}
	lastRowButOne := [2]int{rules.Blue: 6, rules.Red: 1}
	computer := r.Person().Other()
	for ply, step := range r.Steps {
		if r.isComputersTurnAfter(ply) && step.Move.To.Rank() == lastRowButOne[computer] {
			return false
		}
	}
	return true
}

// odds returns the handicap that the computer gave in a finished round, if it gave one.
func (r *Round) odds() log.Odds {
	human, against := r.Human()
	pieces := r.Terms.Handicap[human.Other()]
	if !against || pieces == 0 {
		return log.Odds{}
	}
	return log.Odds{Pieces: pieces, Won: rules.Side(r.Ending.Winner) == human}
}

// noteLeft tells Echo of a round that its player gives up without resigning.
func (s *Session) noteLeft(r *Round) {
	if r.Matchup().Match && r.counts() && len(r.Steps) >= wellUnderWay {
		s.log.Note(r.players()[0], log.Deed{Left: r.ID}, Now())
	}
}

// noteResumed tells Echo that a round was not given up after all.
func (s *Session) noteResumed(r *Round) {
	if slices.Contains(s.Account().Left, r.ID) {
		s.Note(log.Deed{Resumed: r.ID})
	}
}

// ResetTally clears the current player's score against every opponent.
func (s *Session) ResetTally() {
	s.Note(log.Deed{Reset: append([]string{s.log.Source}, s.Account().Sources...)})
}

// RestoreTally takes back the latest ResetTally. Rounds played since are kept.
func (s *Session) RestoreTally() error {
	reset := s.Account().Reset
	if reset == "" {
		return NothingToRestore
	}
	s.Note(log.Deed{Restore: reset})
	return nil
}
