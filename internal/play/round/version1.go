package round

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// sessionVersion1 had one player, and a tally in place of a log.
type sessionVersion1 struct {
	Round    roundVersion1   `json:"round"`
	Dropped  *roundVersion1  `json:"dropped"`
	Settings Settings        `json:"settings"`
	Tally    log.Tally       `json:"tally"`
	Unfiled  []roundVersion1 `json:"unfiled"`
	Filed    int             `json:"filed"`
}

// roundVersion1 had no seats and no ending. It shares version 2's other fields.
type roundVersion1 struct {
	roundVersion2
	Matchup
	Computer bool `json:"computer"`
	Resigned bool `json:"resigned"`
	Helped   bool `json:"helped"`
}

// upgradeVersion1 opens the log with the tally as its balance.
func upgradeVersion1(save []byte, device string) (savedSession, error) {
	var old sessionVersion1
	if err := json.Unmarshal(save, &old); err != nil {
		return savedSession{}, err
	}
	if !old.Tally.Sound() {
		return savedSession{}, errors.New("unsound tally")
	}
	next := sessionVersion2{Round: old.Round.upgrade(), Settings: old.Settings, Filed: old.Filed}
	marks := []string{device, old.Round.ID}
	if old.Dropped != nil {
		next.Dropped = new(old.Dropped.upgrade())
		marks = append(marks, old.Dropped.ID)
	}
	for _, r := range old.Unfiled {
		next.Unfiled = append(next.Unfiled, r.upgrade())
		marks = append(marks, r.ID)
	}
	next.Log.Source = device
	next.Log.Pending = []*log.Event{log.Balance{Tally: &old.Tally, Marks: marks}.Event("")}
	return next.upgrade()
}

func (old roundVersion1) upgrade() roundVersion2 {
	r := old.roundVersion2
	r.Kind = record.Played
	r.Seats = [2]record.Seat{{Who: record.Local}, {Who: record.Local}}
	// Help and a resignation were the person's against the computer, and otherwise those of the side to move.
	person := rules.Side(old.Human)
	if old.Computer {
		r.Seats[person.Other()] = record.Seat{Who: record.Computer, Level: old.Level}
	} else if start, err := notation.ParseFEN(old.Start); err == nil {
		person = start.Turn()
		if len(strings.Fields(old.Moves))%2 == 1 {
			person = person.Other()
		}
	}
	if old.Helped {
		r.AddHelp(person, record.SomeHelp)
	}
	if old.Resigned {
		r.Ending = record.Ending{Winner: record.Side(person.Other()), By: record.Resignation}
	}
	return r
}

// NoteVersion1Games notes some marks of the rounds that version 1 stored on this device.
// A backup that it made of them then adds nothing to the tally: see [log.Balance].
func (s *Session) NoteVersion1Games(marks []string) {
	if len(marks) > 0 {
		balance := log.Balance{Marks: append([]string{s.log.Source}, marks...)}
		s.log.Adopt(balance.Event(s.FirstPlayer()))
	}
}

// NoteVersion1Puzzles takes over version 1's progress at puzzles.
func (s *Session) NoteVersion1Puzzles(progress []byte) error {
	balance, err := log.PuzzleBalance(progress)
	if err == nil {
		s.log.Adopt(balance.Event(s.FirstPlayer()))
	}
	return err
}

// FirstPlayer returns the ID of the player who was here first, and has whatever version 1 stored.
func (s *Session) FirstPlayer() string { return record.PlayerID(s.log.Source, "") }
