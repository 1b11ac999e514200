package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
)

// A backup is JSON Lines: a head, a line an event, a line a game, and an end. It
// is written and read a few lines at a time, so its size has no limit, and a
// damaged line costs only what it holds.
const (
	backupFormat = "breakthrough-backup"
	// backupVersion rises with any change that an earlier release would misread.
	// Every version keeps a reader, and a fixture in testdata.
	backupVersion = 2
)

// BackupHeader is all in a backup that is neither an event nor a game.
type BackupHeader struct {
	// Saved is when the backup was made, in Unix milliseconds.
	Saved    int64    `json:"saved"`
	Games    int      `json:"games"`
	Sections Sections `json:"sections"`
	// First is the ID of the device's first player, whose games name no player.
	First string `json:"first,omitempty"`
	// Partial is set if the browser's database could not be read, so that the backup has only the session.
	Partial bool `json:"partial,omitempty"`
}

// Sections holds other saves, each in its own format.
type Sections struct {
	// Play is the session.
	Play string `json:"play,omitempty"`
	// Puzzles is version 1's puzzle progress.
	Puzzles string `json:"puzzles,omitempty"`
}

type backupLine struct {
	Format  string          `json:"format,omitempty"`
	Version int             `json:"version,omitempty"`
	Head    *BackupHeader   `json:"head,omitempty"`
	Event   json.RawMessage `json:"event,omitempty"`
	Game    json.RawMessage `json:"game,omitempty"`
	End     bool            `json:"end,omitempty"`
}

// Contents is the next part of a backup that is being written.
type Contents struct {
	// Head opens the first part, and Last closes the backup.
	Head *BackupHeader `json:"head,omitempty"`
	Last bool          `json:"last,omitempty"`
	// Events and Games are written as they are stored, even if damaged.
	Events []json.RawMessage `json:"events,omitempty"`
	Games  []json.RawMessage `json:"games,omitempty"`
}

// WriteBackup returns the next lines of a backup.
func WriteBackup(contents Contents) (string, error) {
	var lines []backupLine
	if contents.Head != nil {
		lines = append(lines, backupLine{Format: backupFormat, Version: backupVersion, Head: contents.Head})
	}
	for _, event := range contents.Events {
		lines = append(lines, backupLine{Event: event})
	}
	for _, game := range contents.Games {
		lines = append(lines, backupLine{Game: game})
	}
	if contents.Last {
		lines = append(lines, backupLine{End: true})
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	for _, line := range lines {
		if err := encoder.Encode(line); err != nil {
			return "", err
		}
	}
	return text.String(), nil
}

// Inspection is what the start of a file tells.
type Inspection struct {
	Backup bool `json:"backup"`
	// Whole is set for a backup that an editor has saved as UTF-16, which can't be cut at its line feeds.
	Whole bool `json:"whole"`
	// Limit is the size of the largest file that is not a backup.
	Limit int `json:"limit"`
}

// Inspect tells a backup from other files. It needs as much as the head's line, in which an editor may have moved the keys.
func Inspect(start []byte) (Inspection, error) {
	text := strings.TrimSpace(notation.Decode(string(start)))
	found := Inspection{Limit: notation.MaxFileSize}
	if !strings.HasPrefix(text, "{") || !strings.Contains(text, `"`+backupFormat+`"`) {
		return found, nil
	}
	if first, _, _ := strings.Cut(text, "\n"); !strings.Contains(first, backupFormat) || !strings.Contains(first, `"head"`) {
		return found, message.New("backup.reformatted", nil)
	}
	found.Backup, found.Whole = true, bytes.IndexByte(start, 0) >= 0
	return found, nil
}

// BackupPart is what some lines of a backup hold.
type BackupPart struct {
	Batch
	Head   *BackupHeader `json:"head,omitempty"`
	Events []log.Event   `json:"events,omitempty"`
	// Ended is set by the last line. A backup without one was cut short.
	Ended    bool           `json:"ended"`
	Progress BackupProgress `json:"progress"`
}

// BackupProgress is how far a backup has been read.
type BackupProgress struct {
	Lines int `json:"lines"`
	// Marks name the rounds so far that version 1 stored.
	Marks []string `json:"marks"`
	// First is the head's.
	First string `json:"first,omitempty"`
}

// ReadBackup reads whole lines that follow those already read, replaying every game. It
// fails only for a backup from a newer release.
func ReadBackup(lines []byte, progress BackupProgress, known *Matcher) (BackupPart, error) {
	part := BackupPart{Progress: progress}
	for text := range strings.Lines(notation.Decode(string(lines))) {
		part.Progress.Lines++
		if text = strings.TrimSpace(text); text == "" {
			continue
		}
		var line backupLine
		// A field of the wrong type does not stop the version from being read.
		err := json.Unmarshal([]byte(text), &line)
		if line.Version > backupVersion {
			return BackupPart{}, message.New("backup.newer", nil)
		}
		if err != nil {
			err = errDamagedLine
		} else {
			err = part.add(line, known)
		}
		if err != nil {
			part.Problems = append(part.Problems, message.New("backup.at-line", message.Values{"line": part.Progress.Lines, "why": message.Of(err)}))
		}
	}
	part.Progress.Marks = KeepMarks(part.Progress.Marks)
	return part, nil
}

var errDamagedLine error = message.New("backup.damaged-line", nil)

func (p *BackupPart) add(line backupLine, known *Matcher) error {
	switch {
	case line.Head != nil:
		p.Head, p.Progress.First = line.Head, line.Head.First
	case line.End:
		p.Ended = true
	case line.Event != nil:
		events := log.Read([]json.RawMessage{line.Event})
		if p.Events = append(p.Events, events...); len(events) == 0 {
			return errDamagedLine
		}
	default:
		return p.addGame(line.Game, known)
	}
	return nil
}

func (p *BackupPart) addGame(value json.RawMessage, known *Matcher) error {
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
	p.Entries, p.Progress.Marks = append(p.Entries, known.Place(entry.Claim(p.Progress.First))), append(p.Progress.Marks, marks(entry.Game, game)...)
	return nil
}
