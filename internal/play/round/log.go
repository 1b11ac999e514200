package round

import (
	"cmp"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// stepUpRun is how many wins in a row earn the suggestion of a stronger opponent.
const stepUpRun = 3

// Log returns the head of the log.
func (s *Session) Log() *log.Head { return &s.log }

// settle follows a change to what stands, made by a side: the log and My games
// are told of an ending, and of one that no longer stands.
func (s *Session) settle(by rules.Side) {
	r := s.round
	r.touch()
	if r.Settled {
		r.AddHelp(by, record.Undo)
	} else if !r.Over() {
		return
	}
	r.Settled = r.Over()
	s.outbox.add(r)
	if !r.InBalance && (r.result() != log.Withdrawn || r.Logged) {
		s.log.NoteFor(r.owner(), log.Event{Round: r.event()}, now())
		r.Logged = true
	} else if !r.InBalance && r.Over() {
		s.log.NoteFor(r.owner(), log.Event{Uncounted: true}, now())
	}
}

// noteLeaving tells Match me of a round that the current player gives up without resigning.
func (s *Session) noteLeaving() {
	const wellUnderWay = 20
	r := s.round
	own := cmp.Or(r.owner(), s.log.Ledger().First) == s.log.Current()
	if s.CheckFlag(); own && r.Players(Players{}).Match && r.counts() && !r.Logged && len(r.Steps) >= wellUnderWay {
		s.log.Note(log.Event{Round: &log.Round{ID: r.ID, Result: log.Withdrawn, Left: true}}, now())
		r.Logged = true
	}
}

func (r *Round) event() *log.Round {
	event := &log.Round{
		ID: r.ID, Result: r.result(), Level: r.Players(Players{Level: log.Matched}).Level,
		Helped: r.Helped(), Resigned: r.Ending.By == record.Resignation, Again: r.Logged,
	}
	if event.Result != log.Withdrawn && !r.Helped() {
		event.Rated = r.Strength()
	}
	if pair := r.pair(); pair[0] != record.Guest && pair[1] != record.Guest {
		event.Pair = pair
	}
	return event
}

// counts is false for a round that was set up, whose opponent changed, or that is against the computer with a handicap.
func (r *Round) counts() bool {
	_, against := r.Human()
	return !r.OpponentChanged && !r.SetUp() && (!against || !r.Terms.Handicapped())
}

// result is what the round adds to the tally.
func (r *Round) result() log.Result {
	human, against := r.Human()
	switch winner := rules.Side(r.Ending.Winner); {
	case !r.Over() || !r.counts():
		return log.Withdrawn
	case against && winner == human:
		return log.Won
	case against:
		return log.Lost
	case winner == rules.Blue:
		return log.BlueWon
	}
	return log.RedWon
}

// Note logs something that the current player has just done away from the round.
func (s *Session) Note(event log.Event) { s.log.Note(event, now()) }

// ResetTally clears the score against every opponent.
func (s *Session) ResetTally() {
	s.log.Note(log.Event{Reset: append([]string{s.log.Source}, s.log.Totals().Sources...)}, now())
}

// RestoreTally takes back the latest ResetTally. Rounds played since are kept.
func (s *Session) RestoreTally() error {
	reset := s.log.Totals().Reset
	if reset == "" {
		return NothingToRestore
	}
	s.log.Note(log.Event{Restore: reset}, now())
	return nil
}

// StepUp returns the level to suggest when a round has just ended on a run of wins.
func (s *Session) StepUp() (level.Level, bool) {
	players, r := s.settings.Players, s.round
	won := r.Over() && players.Computer && !players.Match && players == r.Players(players) && r.Ending.Winner == players.Human
	if !won || players.Level == level.Max || s.log.Totals().Tally.Against(players.Level).Run < stepUpRun {
		return 0, false
	}
	return players.Level + 1, true
}
