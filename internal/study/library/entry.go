// Package library is My games: what is stored for a game, when two games are the
// same, searching, openings, and the backup file. The page does the storing.
package library

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
)

// Stored is a record as it is stored and backed up. A record that version 1 stored has no facts.
type Stored struct {
	// PGN holds the play. Where it differs from the facts, the facts are right.
	PGN string `json:"pgn"`
	record.Facts
	// Added is when the game was stored, in Unix milliseconds.
	Added int64 `json:"added"`
	Rank
	// Round is the ID under which a round was played here, if that is known. It
	// is also the game's, unless version 1 stored it.
	Round string `json:"round,omitempty"`
	// Owners are the players whose game it is, where its seats do not say: see [Entry.Claim].
	Owners []string `json:"owners,omitempty"`
	// Review is the coach's review of the main line.
	Review json.RawMessage `json:"review,omitempty"`
}

// Entry is a game that is ready to store.
type Entry struct {
	Game Stored `json:"game"`
	// Gist is the line that stands for the game in an [Index].
	Gist string `json:"gist"`
	// SameGist is set if an edit or a merge has left the gist as it was.
	SameGist bool `json:"sameGist,omitempty"`
	// SameGame is set if a merge has only given the game another owner.
	SameGame bool `json:"sameGame,omitempty"`
}

// ErrDamaged is the reason that a stored value cannot be read as a game.
var ErrDamaged error = message.New("library.damaged-game", nil)

// Entry returns the entry of a game that takes this one's place. Without an ID
// of its own, the game is named after its tags and moves.
func (s Stored) Entry(game record.Game) (Entry, error) {
	written := game.Notation()
	s.PGN = written.PGN()
	if len(s.PGN) > notation.MaxFileSize {
		return Entry{}, message.New("library.too-large", nil)
	}
	if game.ID == "" {
		game.ID = identify(written)
	}
	s.Facts = game.Facts
	return Entry{Game: s, Gist: writeGist(s, game, written)}, nil
}

// Open replays the game. A game of version 1 gets its facts from its PGN, and its review is brought up to date.
func (s *Stored) Open() (record.Game, error) {
	written, err := notation.ParseGame(s.PGN)
	if err != nil {
		return record.Game{}, err
	}
	const longestID = 64
	if ids := s.ID + s.Round; len(ids) > 2*longestID || strings.ContainsFunc(ids, func(r rune) bool { return r <= ' ' }) {
		return record.Game{}, ErrDamaged
	}
	game := record.Read(written)
	if s.Kind == record.Imported && game.Kind == record.Played {
		game = Shared(game)
	}
	switch s.Kind {
	case "":
		game.ID = s.ID
		s.Review = review.Upgrade(s.Review, written)
	case record.Played, record.Imported, record.Study:
		game.Facts = s.Facts
		game.Terms.Start = written.Start
	default:
		return record.Game{}, ErrDamaged
	}
	for side, seat := range game.Seats {
		game.Seats[side].Name = TidyName(seat.Name)
	}
	return game, nil
}

// ReadStored reads what the page found under an ID, of any version.
func ReadStored(id string, value json.RawMessage) (Entry, record.Game, error) {
	var s Stored
	if json.Unmarshal(value, &s) != nil {
		return Entry{}, record.Game{}, ErrDamaged
	}
	s.ID = id
	game, err := s.Open()
	if err != nil {
		return Entry{}, game, ErrDamaged
	}
	entry, err := s.Entry(game)
	return entry, game, err
}

// identify must never change: the addresses of games in version 1's backups depend on it.
func identify(game notation.Game) string {
	return digest(game.Tags, game.Result.String()+"\n"+notation.FEN(game.Start)+"\n"+packMoves(game.Moves()))
}

// digest hashes tags in any order, and some more text.
func digest(tags []notation.Tag, more string) string {
	text := make([]byte, 0, 512)
	for _, tag := range slices.SortedFunc(slices.Values(tags), func(a, b notation.Tag) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Value, b.Value))
	}) {
		text = append(text, tag.Name+"\t"+tag.Value+"\n"...)
	}
	hash := fnv.New128a()
	hash.Write(append(text, more...))
	return hex.EncodeToString(hash.Sum(nil))
}
