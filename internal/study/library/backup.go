package library

import (
	"bytes"
	"encoding/json"
	"strings"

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
	backupVersion = 3
)

// BackupHeader is all in a backup that is neither an event nor a game.
type BackupHeader struct {
	// Saved is when the backup was made, in Unix milliseconds.
	Saved    int64    `json:"saved"`
	Games    int      `json:"games"`
	Sections Sections `json:"sections"`
	// First is version 2's ID for the device's first player, whose games named nobody.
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
	first, _, _ := strings.Cut(text, "\n")
	if !strings.Contains(first, backupFormat) || !strings.Contains(first, `"head"`) {
		return found, message.New("backup.reformatted", nil)
	}
	found.Backup = true
	found.Whole = isUTF16(start)
	return found, nil
}

// isUTF16 relies on JSON having no zero byte in any other encoding.
func isUTF16(backup []byte) bool { return bytes.IndexByte(backup, 0) >= 0 }
