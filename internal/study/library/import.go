package library

import (
	"iter"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
)

// A batch is small enough to store without the page dropping a frame.
const (
	batchGames = 100
	batchBytes = 256 << 10
)

// Batch is the next part of a file or a backup.
type Batch struct {
	Entries []Entry `json:"entries,omitempty"`
	// Problems says why each of its other games could not be read.
	Problems []message.Message `json:"problems,omitempty"`
	// Notices tell of choices that the reader made, which the player should check.
	Notices []message.Message `json:"notices,omitempty"`
	// Flipped counts the games whose ranks were turned over, which have no notice.
	Flipped int `json:"flipped,omitempty"`
	// Positions counts the entries that are a bare position, and so a study.
	Positions int `json:"positions,omitempty"`
	// Total is the number of games in the whole file.
	Total int `json:"total"`
}

// Open finds the games in a file, in pasted text or in one of our links.
func Open(text string) (*notation.File, error) {
	text, err := analysis.Unlink(text)
	if err != nil {
		return nil, err
	}
	return notation.Read(strings.NewReader(text))
}

// Batches yields the games of a file, as added at a time in Unix milliseconds.
func Batches(file *notation.File, known *Matcher, added int64) iter.Seq[Batch] {
	return func(yield func(Batch) bool) {
		for next := 0; next < file.Len(); {
			batch := Batch{Total: file.Len()}
			size := 0
			end := min(next+batchGames, file.Len())
			for next < end && size < batchBytes {
				size += batch.add(file, next, known, added)
				next++
			}
			if !yield(batch) {
				return
			}
		}
	}
}

// add reads one game into the batch, and returns the length of its PGN.
func (b *Batch) add(file *notation.File, index int, known *Matcher, added int64) int {
	game, err := file.Game(index)
	if err != nil {
		b.Problems = append(b.Problems, message.Of(err))
		return 0
	}
	read := record.Read(game)
	// Nobody played a position that comes with no moves, names or result.
	bare := len(game.Steps) == 0 && len(game.Tags) == 0 && !read.Over()
	if bare {
		read.Kind = record.Study
		read.Seats = [2]record.Seat{}
	}
	entry, err := Stored{Added: added, Rank: Rank{Order: float64(index)}}.Entry(read)
	if err != nil {
		b.Problems = append(b.Problems, message.New("record.in-game", message.Values{"game": index + 1, "why": message.Of(err)}))
		return 0
	}
	if bare {
		b.Positions++
	}
	if game.Flipped {
		b.Flipped++
	}
	b.Notices = append(b.Notices, Notices(game)...)
	b.Entries = append(b.Entries, known.Place(entry))
	return len(entry.Game.PGN)
}

// Notices returns what the reader has to tell about a game, apart from flipped ranks.
func Notices(game notation.Game) (notices []message.Message) {
	for _, notice := range game.Notices {
		said := message.FromCause(notice.Cause())
		why, _ := said.Values["why"].(message.Message)
		if why.ID != "record.flipped" && said.ID != "record.flipped" {
			notices = append(notices, said)
		}
	}
	return notices
}

// Shared returns a round that was played on some other device as an imported game, in which nobody here had a side.
// It keeps the tags of a round, so that it is still matched with that round on the device where it was played.
func Shared(round record.Game) record.Game {
	round.Tags = round.Notation().Tags
	round.Kind = record.Imported
	for side, seat := range round.Seats {
		if seat.Who == record.Local {
			round.Seats[side] = record.Seat{Who: record.Stranger}
		}
	}
	return round
}
