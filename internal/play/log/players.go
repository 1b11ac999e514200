package log

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breakthrough/breakthrough/internal/words/message"
)

// longestName is in characters.
const longestName = 20

// The reasons that a name is refused.
var (
	NoName    error = message.New("players.no-name", nil)
	LongName  error = message.New("players.long-name", message.Values{"most": longestName})
	NameTaken error = message.New("players.name-taken", nil)
)

// Profile says how a player appears. It is only a label: the player is their ID.
type Profile struct {
	Name string `json:"name,omitempty"`
	// Face names one of the page's pictures.
	Face string `json:"face,omitempty"`
	// Removed hides the player. Nothing of theirs is deleted.
	Removed bool `json:"removed,omitempty"`

	version2Profile
}

// update takes a later profile. One without a name leaves the name that the person has on another device.
func (p *Profile) update(later Profile) {
	p.Name = cmp.Or(later.Name, p.Name)
	p.Face = cmp.Or(later.Face, p.Face)
	p.Removed = later.Removed
}

// CheckName returns a typed name as it is kept, if the player with this ID may have it.
func (l *Ledger) CheckName(typed, id string) (string, error) {
	name := strings.Join(strings.FieldsFunc(typed, partsWords), " ")
	switch {
	case !strings.ContainsFunc(name, isVisible):
		return "", NoName
	case utf8.RuneCountInString(name) > longestName:
		return "", LongName
	case name == l.Account(id).Name:
		return name, nil
	}
	for _, account := range l.Accounts {
		if !account.Removed && !slices.Contains(account.IDs, id) && strings.EqualFold(account.Name, name) {
			return "", NameTaken
		}
	}
	return name, nil
}

// partsWords is true of spaces and controls, and of the marks that would turn the text around a name about.
func partsWords(r rune) bool {
	const zeroWidthSpace = '\u200b'
	return unicode.IsSpace(r) || unicode.IsControl(r) || r == zeroWidthSpace || unicode.Is(unicode.Bidi_Control, r)
}

func isVisible(r rune) bool {
	const blankBraille = '\u2800'
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && r != blankBraille
}

// Link says that two IDs are one person. Of the links between two IDs, the latest stands.
type Link struct {
	// From is the ID that was joined to the ID To.
	From string `json:"from"`
	To   string `json:"to"`
	// Name is what From was called at the time.
	Name string `json:"name,omitempty"`
	// Certain is set for two IDs that one device gave to the same player. Nobody is offered to take such a link back.
	Certain bool `json:"certain,omitempty"`
	// Undone takes the link back.
	Undone bool `json:"undone,omitempty"`
}

// withLink returns the links that stand after one more.
func withLink(links []Link, latest Link) []Link {
	var standing []Link
	for _, link := range links {
		if link.otherEnd(latest.From) != latest.To {
			standing = append(standing, link)
		}
	}
	if latest.Undone {
		return standing
	}
	return append(standing, latest)
}

// otherEnd returns the ID that a link joins to this one, or "" if the link does not touch it.
func (link Link) otherEnd(id string) string {
	switch id {
	case link.From:
		return link.To
	case link.To:
		return link.From
	}
	return ""
}

// linkedIDs returns an ID and all that the links lead to from it.
func linkedIDs(links []Link, id string) []string {
	ids := []string{id}
	for next := 0; next < len(ids); next++ {
		for _, link := range links {
			other := link.otherEnd(ids[next])
			if other != "" && !slices.Contains(ids, other) {
				ids = append(ids, other)
			}
		}
	}
	return ids
}

// addLink gives a person a further ID. Joining two people who both have totals, or parting them, waits for a recount.
func (l *Ledger) addLink(link Link) {
	l.Links = withLink(l.Links, link)
	if link.Undone || l.Knows(link.From) && l.Knows(link.To) {
		return
	}
	index := max(l.indexOf(link.From), l.indexOf(link.To))
	if index < 0 {
		index = l.open(link.To)
	}
	l.Accounts[index].IDs = linkedIDs(l.Links, l.Accounts[index].IDs[0])
}
