package library

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/play/round"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
)

var errDamagedLine error = message.New("backup.damaged-line", nil)

// BackupReader reads a backup of any version, a few lines at a time. It hands out the games as they
// come, and gathers the events, since only all of them together say who is who.
type BackupReader struct {
	known   *Matcher
	lines   int
	version int
	head    BackupHeader
	// device is the name of the device that made the backup.
	device string
	// session is nil if the backup has none that can be read.
	session *round.Session
	events  []*log.Event
	// marks name the rounds that version 1 stored.
	marks []string
	// upgraded is how many of the events have been put into today's form.
	upgraded int
}

// NewBackupReader returns a reader that matches the backup's games against those that are known.
func NewBackupReader(known *Matcher) *BackupReader { return &BackupReader{known: known} }

// BackupPart is what some lines of a backup hold for My games.
type BackupPart struct {
	Batch
	// Faults says what else in these lines could not be read.
	Faults []message.Message `json:"faults,omitempty"`
	// Ended is set by the last line. A backup without one was cut short.
	Ended bool `json:"ended"`
}

// Read takes the next whole lines, and replays every game in them. It fails only for a backup from a newer release.
func (b *BackupReader) Read(lines []byte) (BackupPart, error) {
	var part BackupPart
	whole := string(lines)
	if isUTF16(lines) {
		whole = notation.Decode(whole)
	}
	for text := range strings.Lines(whole) {
		b.lines++
		// Each line is decoded apart, so that one damaged byte cannot garble the names in the others.
		text = notation.Decode(text)
		if strings.TrimSpace(text) == "" {
			continue
		}
		var line struct {
			backupLine
			Event *log.Event `json:"event"`
		}
		// A field of the wrong type does not stop the version from being read.
		err := json.Unmarshal([]byte(text), &line)
		switch {
		case line.Version > backupVersion:
			return BackupPart{}, message.New("backup.newer", nil)
		case err != nil, line.Event != nil && line.Event.ID == "":
			err = errDamagedLine
		case line.Head != nil:
			b.version = line.Version
			part.Faults = b.readHead(*line.Head)
		case line.End:
			part.Ended = true
			b.markBalances()
		case line.Event != nil:
			b.events = append(b.events, line.Event)
		default:
			err = b.readGame(line.Game, &part)
		}
		if err != nil {
			part.Problems = append(part.Problems, message.New("backup.at-line", message.Values{"line": b.lines, "why": message.Of(err)}))
		}
	}
	b.marks = KeepMarks(b.marks)
	part.Total = b.head.Games
	return part, nil
}

func (b *BackupReader) readHead(head BackupHeader) (faults []message.Message) {
	b.head = head
	// A backup that does not name its device is named after its time, so that restoring it again finds the same players.
	b.device = "backup-" + strconv.FormatInt(head.Saved, 36)
	if head.Sections.Play != "" {
		session, err := round.Load([]byte(head.Sections.Play), b.device)
		if err != nil {
			faults = append(faults, message.New("backup.session-failed", message.Values{"why": message.Of(err)}))
		} else {
			b.session = session
			b.device = session.Log().Source
			b.events = append(b.events, b.sessionEvents()...)
		}
	}
	if head.Sections.Puzzles != "" {
		balance, err := log.PuzzleBalance([]byte(head.Sections.Puzzles))
		if err != nil {
			return append(faults, message.New("backup.puzzles-failed", message.Values{"why": message.Of(err)}))
		}
		b.events = append(b.events, balance.Event(record.PlayerID(b.device, "")))
	}
	return faults
}

// sessionEvents returns those that had not reached the database. If that could not be read, the session's totals stand in for it.
func (b *BackupReader) sessionEvents() []*log.Event {
	head := b.session.Log()
	if b.head.Partial && head.Ledger.Events > len(head.Pending) {
		return append(head.Salvage(), head.Pending...)
	}
	return head.Pending
}

func (b *BackupReader) readGame(value json.RawMessage, part *BackupPart) error {
	var s Stored
	if json.Unmarshal(value, &s) != nil {
		return errDamagedLine
	}
	game, err := s.Open()
	if fault, inGame := errors.AsType[*notation.GameError](err); inGame {
		err = fault.Err
	}
	var entry Entry
	if err == nil {
		entry, err = s.Entry(game)
	}
	if err != nil {
		return message.New("backup.damaged-game", message.Values{"why": message.Of(err)})
	}
	part.Entries = append(part.Entries, b.known.Place(entry.Claim(b.head.First).Upgrade(b.device)))
	b.marks = append(b.marks, marks(entry.Game, game)...)
	return nil
}

// Events returns the backup's log so far, in today's form.
func (b *BackupReader) Events() []*log.Event {
	if b.upgraded > 0 && b.upgraded == len(b.events) {
		return b.events
	}
	b.events = log.Upgrade(b.events, b.device)
	// The device's user is among the players even if they have done nothing that is logged.
	user := record.PlayerID(b.device, "")
	if b.session != nil {
		user = b.session.Current()
	}
	if !log.Mentions(b.events, user) && (b.session != nil || len(b.events) == 0) {
		b.events = append(b.events, &log.Event{ID: user, Player: user, Source: b.device, Deed: log.Deed{Profile: &log.Profile{}}})
	}
	b.upgraded = len(b.events)
	return b.events
}

// BackupSummary is what a backup holds beside its games and its events.
type BackupSummary struct {
	Players []round.Player `json:"players"`
	// Save is its session in today's form. It is empty if there is none that can be read.
	Save string `json:"save,omitempty"`
	// OpenRounds names that session's unfinished rounds.
	OpenRounds []string `json:"openRounds,omitempty"`
	// Events counts those of [BackupReader.Events].
	Events  int  `json:"events"`
	Partial bool `json:"partial,omitempty"`
}

// Summary describes the lines so far. Events come before games, so from the first game on it is whole.
func (b *BackupReader) Summary() (BackupSummary, error) {
	summary := BackupSummary{Players: []round.Player{}, Events: len(b.Events()), Partial: b.head.Partial}
	for _, account := range log.Sum(b.Events()).Accounts {
		player := round.Player{ID: account.IDs[0], IDs: account.IDs, Name: account.Name, Face: account.Face, Removed: account.Removed}
		summary.Players = append(summary.Players, player)
	}
	if b.session == nil {
		return summary, nil
	}
	save, err := b.session.Save()
	summary.Save = string(save)
	summary.OpenRounds = b.session.OpenRounds()
	return summary, err
}

// markBalances notes the games that version 1 stored beside its tally, which tell whether that tally is known already.
func (b *BackupReader) markBalances() {
	if b.version != 1 || len(b.marks) == 0 {
		return
	}
	balance := log.Balance{Marks: append([]string{b.device}, b.marks...)}
	b.events = append(b.events, balance.Event(record.PlayerID(b.device, "")))
}
