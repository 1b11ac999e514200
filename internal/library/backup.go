package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/breakthrough/breakthrough/notation"
)

// A backup is JSON Lines: a head, a line a game, and an end. It is written and
// read a few lines at a time, so its size has no limit, and a damaged line costs
// one game.
const (
	backupFormat = "breakthrough-backup"
	// backupVersion rises with any change that an earlier release would misread.
	// Every version keeps a reader, and a fixture in testdata.
	backupVersion = 1
)

// Head is all in a backup that is not a game.
type Head struct {
	// Saved is when the backup was made, in Unix milliseconds.
	Saved int64 `json:"saved"`
	Games int   `json:"games"`
	// Sections holds the saves of other features by name, each in its own format.
	Sections map[string]string `json:"sections"`
}

type backupLine struct {
	Format  string  `json:"format,omitempty"`
	Version int     `json:"version,omitempty"`
	Head    *Head   `json:"head,omitempty"`
	Game    *Record `json:"game,omitempty"`
	End     bool    `json:"end,omitempty"`
}

// WriteBackup returns the next lines of a backup. The first part has the head.
func WriteBackup(head *Head, records []Record, last bool) (string, error) {
	var lines []backupLine
	if head != nil {
		lines = append(lines, backupLine{Format: backupFormat, Version: backupVersion, Head: head})
	}
	for i := range records {
		lines = append(lines, backupLine{Game: &records[i]})
	}
	if last {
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

func trimLine(line []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))) }

// IsBackup tells from the first bytes of a file whether it is a backup.
func IsBackup(start []byte) bool {
	return bytes.HasPrefix(trimLine(start), []byte(`{"format":"`+backupFormat+`"`))
}

// BackupPart is what some lines of a backup hold.
type BackupPart struct {
	Batch
	Head *Head `json:"head,omitempty"`
	// Ended is set by the last line. A backup without one was cut short.
	Ended bool `json:"ended"`
	// Lines counts the lines up to the end of this part.
	Lines int `json:"lines"`
}

// ReadBackup reads whole lines that follow a number of others, replaying every
// game. It fails only for a backup from a newer release.
func ReadBackup(lines []byte, linesBefore int) (BackupPart, error) {
	part := BackupPart{Lines: linesBefore}
	for text := range bytes.Lines(lines) {
		part.Lines++
		if text = trimLine(text); len(text) == 0 {
			continue
		}
		var line backupLine
		// A field of the wrong type does not stop the version from being read.
		err := json.Unmarshal(text, &line)
		if line.Version > backupVersion {
			return BackupPart{}, errors.New("this backup was made by a newer release: reload the page, and try again")
		}
		if err != nil {
			err = errors.New("it is damaged")
		} else {
			err = part.add(line)
		}
		if err != nil {
			part.Problems = append(part.Problems, fmt.Sprintf("line %d of the backup: %v", part.Lines, err))
		}
	}
	return part, nil
}

func (p *BackupPart) add(line backupLine) error {
	switch {
	case line.Head != nil:
		p.Head = line.Head
	case line.End:
		p.Ended = true
	case line.Game == nil:
		return errors.New("it holds no game")
	default:
		entry, err := line.Game.Check()
		if fault, inGame := errors.AsType[*notation.GameError](err); inGame {
			err = fault.Err
		}
		if err != nil {
			return fmt.Errorf("its game is damaged (%w)", err)
		}
		p.Entries = append(p.Entries, entry)
	}
	return nil
}
