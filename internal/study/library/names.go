package library

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/breakthrough/breakthrough/internal/play/record"
)

// TidyName returns a name as games are listed under it: on one line, and with each accent encoded
// one way. Tidy names are the same person's if they differ only in letter case.
func TidyName(name string) string { return record.Known(norm.NFC.String(name)) }

// nameKey is the same for all the ways of writing one name.
func nameKey(name string) string { return strings.ToLower(strings.ToUpper(norm.NFC.String(name))) }

// usualSpellings maps each stranger's name to the way in which it is most often written.
func usualSpellings(gists []*gist) map[string]string {
	counts := map[string]int{}
	for _, g := range gists {
		if g.kind() == record.Imported {
			counts[g.field(blueField)]++
			counts[g.field(redField)]++
		}
	}
	usual := map[string]string{}
	for name, count := range counts {
		rival, found := usual[nameKey(name)]
		if !found || count > counts[rival] || count == counts[rival] && name < rival {
			usual[nameKey(name)] = name
		}
	}
	spellings := make(map[string]string, len(counts))
	for name := range counts {
		spellings[name] = usual[nameKey(name)]
	}
	return spellings
}

// withoutStrokes has the letters that people type plainly, but that Unicode does not take apart into a letter and an accent.
var withoutStrokes = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ð", "d", "ħ", "h", "ŧ", "t", "ı", "i")

// fold returns a name as a search compares it: in lower case and without accents. The vowel signs
// of scripts such as Devanagari are not accents, and stay.
func fold(name string) string {
	const firstAccent, lastAccent = '\u0300', '\u036f'
	plain := strings.Map(func(letter rune) rune {
		if letter >= firstAccent && letter <= lastAccent {
			return -1
		}
		return letter
	}, norm.NFKD.String(name))
	return withoutStrokes.Replace(strings.ToLower(plain))
}
