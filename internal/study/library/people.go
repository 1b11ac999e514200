package library

import (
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

func (x Index) keyOf(seat record.Seat) string {
	switch {
	case x.viewer.Sits(seat):
		return Me
	case seat.Matched > 0:
		return "matched"
	case seat.Who == record.Computer:
		return "level:" + strconv.Itoa(int(seat.Level))
	case seat.Who == record.Local:
		return x.viewer.keyOf(seat.Player)
	}
	return "name:" + x.spellings()[seat.Name]
}

func (x Index) labelOf(seat record.Seat) message.Message {
	name := x.spellings()[seat.Name]
	switch {
	case seat.Matched > 0:
		return message.New("game.matched", nil)
	case seat.Who == record.Computer:
		return message.New("game.computer", message.Values{"level": int(seat.Level)})
	case seat.Who == record.Local:
		name = x.viewer.player(seat.Player).Name
	}
	if name == "" {
		return message.New("insights.nameless", nil)
	}
	return message.New("insights.as-written", message.Values{"text": name})
}

// People returns all who sit in the games but the viewer, those with most games first.
func (x Index) People() []Person {
	people := []Person{}
	indexes := map[string]int{}
	for _, g := range x.gists {
		// Someone who has both seats of a game counts once.
		counted := ""
		for _, seat := range g.seats() {
			key := x.keyOf(seat)
			if seat.Who == "" || key == Me || key == counted {
				continue
			}
			if _, known := indexes[key]; !known {
				indexes[key] = len(people)
				people = append(people, Person{Key: key, Label: x.labelOf(seat), Name: x.spellings()[seat.Name]})
			}
			people[indexes[key]].Games++
			counted = key
		}
	}
	slices.SortStableFunc(people, func(a, b Person) int { return b.Games - a.Games })
	return people
}

// LikelyOwner returns the name that is in most of some imported games, and in more than any
// other, unless most of them are the viewer's already.
func (x Index) LikelyOwner(ids []string) *Person {
	wanted := make(map[string]bool, len(ids))
	for _, id := range ids {
		wanted[id] = true
	}
	games := x.where(func(g *gist) bool { return wanted[g.field(idField)] })
	isMost := func(count int) bool { return 2*count > games.Len() }
	if isMost(games.where(x.hasOneSide).Len()) {
		return nil
	}
	named := slices.DeleteFunc(games.People(), func(p Person) bool { return p.Name == "" })
	tied := len(named) > 1 && named[1].Games == named[0].Games
	if len(named) == 0 || !isMost(named[0].Games) || tied {
		return nil
	}
	return &named[0]
}

// hasOneSide reports whether the viewer played one side of a game, and not both.
func (x Index) hasOneSide(g *gist) bool {
	_, seated := x.viewer.Side(g.seats())
	return seated
}
