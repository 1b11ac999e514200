package library

import (
	"cmp"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// wordsOfComments returns each word of a line's comments once, variations included, as a search compares it.
func wordsOfComments(line notation.Line) string {
	words := appendWords(nil, line)
	slices.Sort(words)
	return strings.Join(slices.Compact(words), " ")
}

func appendWords(words []string, line notation.Line) []string {
	add := func(comment string) {
		if comment != "" {
			words = append(words, strings.Fields(fold(record.ReadComment(comment).Words))...)
		}
	}
	add(line.Comment)
	for _, step := range line.Steps {
		add(step.Comment)
		for _, variation := range step.Variations {
			words = appendWords(words, variation)
		}
	}
	return words
}

// textSearch is a typed text. It may be one name, two with a space, a comma or "v" between them, or any words.
type textSearch struct {
	whole string
	words []string
	// pairs has each way in which the text may be two names.
	pairs [][2]string
	// computers is [Query.Computers].
	computers []string
	// folded remembers names, since most are in many games.
	folded map[string]string
}

func newTextSearch(text string, computers []string) textSearch {
	const mostWords = 16
	s := textSearch{words: strings.Fields(fold(text)), computers: computers, folded: map[string]string{}}
	s.whole = strings.Join(s.words, " ")
	words := strings.Fields(strings.ReplaceAll(s.whole, ",", " , "))
	for i := 1; i < min(len(words), mostWords); i++ {
		first := strings.Join(words[:i], " ")
		if slices.Contains([]string{",", "-", "v", "v.", "vs", "vs."}, words[i]) {
			s.pairs = [][2]string{{first, strings.Join(words[i+1:], " ")}}
			break
		}
		s.pairs = append(s.pairs, [2]string{first, strings.Join(words[i:], " ")})
	}
	return s
}

func (s textSearch) fold(name string) string {
	folded, known := s.folded[name]
	if !known {
		folded = fold(name)
		s.folded[name] = folded
	}
	return folded
}

// computerName returns what the page calls the computer in a seat, or "" for anyone else.
func (s textSearch) computerName(seat record.Seat) string {
	index := int(seat.Level)
	if seat.Matched > 0 {
		index = 0
	}
	if seat.Who != record.Computer || index >= len(s.computers) {
		return ""
	}
	return s.computers[index]
}

// searchedNames returns the folded names under which a game's two sides are found. A study's name stands as Blue's.
func (x Index) searchedNames(g *gist, text textSearch) (names [2]string) {
	players := x.viewer.names(g)
	for side := range names {
		name := cmp.Or(players[side], g.field(blueField+side))
		if g.field(blueLevelField+side) != "0" {
			name += " " + text.computerName(g.seats()[side])
		}
		names[side] = text.fold(name)
	}
	return names
}

// namedSides reports for each side whether the text names its player, or names that player first.
func (s textSearch) namedSides(names [2]string) [2]bool {
	blue, red := names[rules.Blue], names[rules.Red]
	return [2]bool{s.means(blue, red), s.means(red, blue)}
}

// means reports whether the text means this player, against this opponent.
func (s textSearch) means(player, opponent string) bool {
	return strings.Contains(player, s.whole) || slices.ContainsFunc(s.pairs, func(pair [2]string) bool {
		return strings.Contains(player, pair[0]) && strings.Contains(opponent, pair[1]) && !strings.Contains(opponent, s.whole)
	})
}

// hasEveryWord reports whether each typed word is somewhere in a game: in a name, the event or a comment.
func (s textSearch) hasEveryWord(g *gist, names [2]string) bool {
	texts := [...]string{names[rules.Blue], names[rules.Red], g.field(notesField)}
	for _, word := range s.words {
		if !slices.ContainsFunc(texts[:], func(text string) bool { return hasWord(text, word) }) {
			return false
		}
	}
	return true
}

// hasWord reports whether a word is part of a text. A number must be a whole one there, or
// "Player 17" would find everyone who played in 2017.
func hasWord(text, word string) bool {
	const digits = "0123456789"
	if strings.Trim(word, digits) != "" {
		return strings.Contains(text, word)
	}
	for number := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < '0' || r > '9' }) {
		if number == word {
			return true
		}
	}
	return false
}
