package notation

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// The limits of [Read].
const (
	MaxFileSize       = 16 << 20
	MaxGames          = 50_000
	MaxVariationDepth = 64
	// MaxGameSize is the bytes of one game's text, as UTF-8.
	MaxGameSize = 1 << 20
	// MaxGameMoves counts each side's moves, and those in variations.
	MaxGameMoves = 50_000
)

// File is the games of one file. Each is parsed when it is asked for, so a bad
// game never hides the others, and memory does not grow with their number.
type File struct {
	games     *index
	unlimited bool
}

// Read finds the games in PGN, SGF, lists and tables of moves, FEN, diagrams,
// trmph links, Abstract Play's JSON and Ludii's trials, saved as UTF-8, UTF-16 or
// Windows-1252. It fails only if the file as a whole is unreadable, holds no
// game, or is past [MaxFileSize] or [MaxGames].
func Read(r io.Reader) (*File, error) {
	var data strings.Builder
	if _, err := io.Copy(&data, io.LimitReader(r, MaxFileSize+1)); err != nil {
		return nil, err
	}
	if data.Len() > MaxFileSize {
		return nil, errTooLarge
	}
	file, err := newFile(data.String())
	if err != nil {
		return nil, err
	}
	if err := file.checkKind(); err != nil {
		return nil, err
	}
	return file, nil
}

// ParseGame reads text that holds exactly one game, in any spelling that [Read]
// takes. It has no limit on size or moves, so it reads whatever [Game.PGN] has
// written. Text from outside the program should go to Read.
func ParseGame(text string) (Game, error) {
	file, err := newFile(text)
	if err != nil {
		return Game{}, err
	}
	if file.Len() > 1 {
		return Game{}, errNotOneGame.with("count", file.Len())
	}
	file.unlimited = true
	return file.Game(0)
}

func newFile(data string) (*File, error) {
	text, err := textOf(data)
	if err != nil {
		return nil, err
	}
	games, err := newIndex(text)
	if err != nil {
		return nil, err
	}
	return &File{games: games}, nil
}

// checkKind refuses a file in which nothing so much as begins like a game, so
// that some other kind of text gets one message and not one for each piece.
func (f *File) checkKind() error {
	if f.Len() == 1 {
		return nil
	}
	var first error
	for i := range f.Len() {
		game, fault := f.game(i)
		switch {
		case fault == nil && (len(game.Steps) > 0 || game.Start != rules.Start() || game.Tag("White") != ""):
			return nil
		case fault == nil:
		case fault.Move > 2 || errors.Is(fault, errGameTooLarge) || errors.Is(fault, errTooManyMoves):
			return nil
		case first == nil:
			first = fault
		}
	}
	if first == nil {
		return nil
	}
	return errNothingReads.with("why", first)
}

// Len returns the number of games, readable or not. It is at least 1.
func (f *File) Len() int { return len(f.games.records) }

// Game returns the game at an index from 0 to Len()-1, with every move checked
// against the rules. Its error is a [*GameError], also for a game that is past
// [MaxGameSize], [MaxGameMoves] or [MaxVariationDepth].
func (f *File) Game(index int) (Game, error) {
	game, fault := f.game(index)
	if fault != nil {
		return Game{}, fault
	}
	return game, nil
}

func (f *File) game(index int) (Game, *GameError) {
	r := f.games.records[index]
	game, fault := f.read(r)
	if fault != nil {
		fault.Game = index + 1
		return Game{}, fault
	}
	game.Notices = slices.Concat(r.notices, game.Notices)
	for i := range game.Notices {
		game.Notices[i].Game = index + 1
	}
	return game, nil
}

func (f *File) read(r record) (Game, *GameError) {
	if !f.unlimited && len(strings.TrimSpace(r.written)) > MaxGameSize {
		return Game{}, faultAt(r.line, errGameTooLarge)
	}
	game, fault := r.format.read(r.written, r.line)
	if fault == nil && !f.unlimited && game.countMoves() > MaxGameMoves {
		return Game{}, faultAt(r.line, errTooManyMoves)
	}
	return game, fault
}

func (l Line) countMoves() int {
	count := len(l.Steps)
	for i := range l.Steps {
		for _, variation := range l.Steps[i].Variations {
			count += variation.countMoves()
		}
	}
	return count
}

// sampleOf returns as much of a file as decides what kind it is.
func sampleOf(data string) string { return data[:min(len(data), 1024)] }

// textOf returns a file's text with "\n" between lines, or says what else the file is.
func textOf(data string) (string, error) {
	switch {
	case hasAnyPrefix(data, "PK\x03\x04", "PK\x05\x06", "\x1f\x8b", "7z\xbc\xaf", "Rar!\x1a", "\xfd7zXZ", "\x28\xb5\x2f\xfd"):
		return "", errArchive
	case hasAnyPrefix(data, "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a"):
		return "", errNotText
	}
	text := strings.TrimRight(Decode(data), "\x00")
	switch start := strings.ToLower(sampleOf(skipSpace(text))); {
	case strings.HasPrefix(start, "%pdf-"):
		return "", errPDF
	case isBinary(text) || strings.HasPrefix(start, `{\rtf`):
		return "", errNotText
	case isMarkup(start):
		return "", errWebPage
	}
	for _, ending := range [...]string{"\r\r\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, ending, "\n")
	}
	return text, nil
}

// isBinary allows a few odd bytes, which a name or comment may hold.
func isBinary(text string) bool {
	odd := 0
	for _, c := range []byte(sampleOf(text)) {
		if c < '\a' {
			odd++
		}
	}
	return odd >= 12
}

// isMarkup knows HTML, XML and a saved page, but not a link or a name in <angles>.
func isMarkup(start string) bool {
	return hasAnyPrefix(start, "<!", "<?xml", "<html", "<head", "<meta", "from: <saved by") ||
		strings.HasPrefix(start, "<") && strings.Contains(start, "</")
}
