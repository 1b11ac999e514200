// Package library is My games: what is stored for a game, when two games are the
// same, searching, openings, and the backup file. The page does the storing.
package library

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/breakthrough/breakthrough/internal/analysis"
	"github.com/breakthrough/breakthrough/notation"
)

// Record is what is stored for a game, and backed up.
type Record struct {
	PGN string `json:"pgn"`
	// Added is when the game was stored, in Unix milliseconds. Order is its place
	// among those that came with it.
	Added int64 `json:"added"`
	Order int   `json:"order,omitempty"`
	// Round is the ID of the round that was played here, if it was.
	Round string `json:"round,omitempty"`
	// Review belongs to the coach, and is carried unread.
	Review json.RawMessage `json:"review,omitempty"`
}

// Entry is a record that is ready to store.
type Entry struct {
	// ID is the same for games with the same tags and moves.
	ID string `json:"id"`
	// Card is the game's line in a [Catalog].
	Card   string `json:"card"`
	Record Record `json:"record"`
}

// NewEntry writes a game into a record.
func NewEntry(game notation.Game, record Record) (Entry, error) {
	var err error
	if record.PGN, err = analysis.Write(game); err != nil {
		return Entry{}, err
	}
	id := identify(game)
	return Entry{id, writeCard(id, game, record), record}, nil
}

// Check reads a record that was stored or backed up, and makes its entry afresh.
func (r Record) Check() (Entry, error) {
	game, err := notation.ParseGame(r.PGN)
	if err != nil {
		return Entry{}, err
	}
	return NewEntry(game, r)
}

// identify must never change: stored games and their links depend on it.
func identify(game notation.Game) string {
	tags := slices.SortedFunc(slices.Values(game.Tags), func(a, b notation.Tag) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Value, b.Value))
	})
	text := make([]byte, 0, 512)
	for _, tag := range tags {
		text = append(text, tag.Name+"\t"+tag.Value+"\n"...)
	}
	text = append(text, game.Result.String()+"\n"+notation.FEN(game.Start)+"\n"+packMoves(game)...)
	hash := fnv.New128a()
	hash.Write(text)
	return hex.EncodeToString(hash.Sum(nil))
}

// Merge returns a stored game with the notes of another copy added. If the stored
// text is damaged, the copy takes its place.
func Merge(stored, copied string) (string, error) {
	other, err := notation.ParseGame(copied)
	if err != nil {
		return "", fmt.Errorf("the copy of a stored game: %w", err)
	}
	if game, err := notation.ParseGame(stored); err == nil && identify(game) == identify(other) {
		game.Resigned = game.Resigned || other.Resigned
		tree := analysis.NewTree(game)
		tree.Merge(analysis.NewTree(other))
		return tree.PGN()
	}
	return copied, nil
}
