package library

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// Me is the key of the viewer, under any of their names.
const Me = "me"

// Person is someone who sits in stored games, or one of the computer's levels.
type Person struct {
	// Key is the same in all their games.
	Key   string          `json:"key"`
	Label message.Message `json:"label"`
	// Name is set for a name of imported games.
	Name  string `json:"name,omitempty"`
	Games int    `json:"games"`
}

func (v Viewer) keyOf(seat record.Seat) string {
	switch {
	case v.Sits(seat):
		return Me
	case seat.Matched > 0:
		return "matched"
	case seat.Who == record.Computer:
		return "level:" + strconv.Itoa(int(seat.Level))
	case seat.Who == record.Local:
		return "player:" + cmp.Or(seat.Player, v.First)
	}
	return "name:" + seat.Name
}

func (v Viewer) labelOf(seat record.Seat) message.Message {
	name := seat.Name
	switch {
	case seat.Matched > 0:
		return message.New("game.matched", nil)
	case seat.Who == record.Computer:
		return message.New("game.computer", message.Values{"level": int(seat.Level)})
	case seat.Who == record.Local:
		name = v.Names[cmp.Or(seat.Player, v.First)]
	}
	if name == "" {
		return message.New("insights.nameless", nil)
	}
	return message.New("insights.as-written", message.Values{"text": name})
}

// People returns all who sit in the games but the viewer, those with most games first.
func (x Index) People() []Person {
	people, places := []Person{}, map[string]int{}
	for _, gist := range x.gists {
		counted := ""
		for _, seat := range gist.seats() {
			key := x.viewer.keyOf(seat)
			if seat.Who == "" || key == Me || key == counted {
				continue
			}
			if _, known := places[key]; !known {
				places[key], people = len(people), append(people, Person{Key: key, Label: x.viewer.labelOf(seat), Name: seat.Name})
			}
			people[places[key]].Games++
			counted = key
		}
	}
	slices.SortStableFunc(people, func(a, b Person) int { return b.Games - a.Games })
	return people
}

// LikelyOwner returns the name that is in most of some imported games, and in more than any
// other, unless most of them are the viewer's already.
func (x Index) LikelyOwner(ids []string) *Person {
	wanted, own := make(map[string]bool, len(ids)), 0
	for _, id := range ids {
		wanted[id] = true
	}
	x.gists = slices.DeleteFunc(slices.Clone(x.gists), func(gist *gist) bool { return !wanted[gist.field(idField)] })
	for _, gist := range x.gists {
		if _, seated := x.viewer.Side(gist.seats()); seated {
			own++
		}
	}
	people := slices.DeleteFunc(x.People(), func(p Person) bool { return p.Name == "" })
	if len(people) == 0 || 2*own > x.Len() || 2*people[0].Games <= x.Len() || len(people) > 1 && people[1].Games == people[0].Games {
		return nil
	}
	return &people[0]
}
