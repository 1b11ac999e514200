package library

import (
	"slices"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Me is the key of the viewer, under any of their names.
const Me = "me"

// strangerPrefix starts the key of a name in imported games. Alone, it is the key of all who have no name there.
const strangerPrefix = "name:"

// Person is someone who sits in stored games, or one of the computer's levels.
type Person struct {
	// Key is the same in all their games.
	Key   string          `json:"key"`
	Label message.Message `json:"label"`
	// Name is set for a name of imported games.
	Name string `json:"name,omitempty"`
	// Seat is theirs in the newest game, and gives the page their face.
	Seat  record.Seat `json:"seat"`
	Games int         `json:"games"`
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
	return strangerPrefix + x.spellings()[seat.Name]
}

func (x Index) labelOf(seat record.Seat) message.Message {
	name := x.spellings()[seat.Name]
	switch {
	case seat.Matched > 0:
		return message.New("opponent.name", message.Values{"animal": level.MatchedAnimal})
	case seat.Who == record.Computer:
		return message.New("opponent.name", message.Values{"animal": seat.Level.Animal()})
	case seat.Who == record.Local:
		name = x.viewer.player(seat.Player).Name
	}
	if name == "" {
		return message.New("insights.nameless", nil)
	}
	return message.New("insights.as-written", message.Values{"text": name})
}

// personIn describes whoever has a seat, without counting their games.
func (x Index) personIn(seat record.Seat) Person {
	return Person{Key: x.keyOf(seat), Label: x.labelOf(seat), Name: x.spellings()[seat.Name], Seat: seat}
}

// sideOf returns the side that a person had in a game, unless they had both or neither.
func (x Index) sideOf(key string, g *gist) (rules.Side, bool) {
	if g.isStudy() {
		return rules.Blue, false
	}
	seats := g.seats()
	hasBlue := x.isIn(key, seats[rules.Blue])
	if x.isIn(key, seats[rules.Red]) {
		return rules.Red, !hasBlue
	}
	return rules.Blue, hasBlue
}

// isIn reports whether a person has a seat. A name counts in any letter case, so
// that an address stays good when another spelling becomes the usual one.
func (x Index) isIn(key string, seat record.Seat) bool {
	if name, named := strings.CutPrefix(key, strangerPrefix); named {
		return seat.Who == record.Stranger && strings.EqualFold(name, seat.Name) && !x.viewer.Sits(seat)
	}
	return x.keyOf(seat) == key
}

// person finds someone by their key, without counting their games.
func (x Index) person(key string) (Person, bool) {
	for _, g := range x.gists {
		if side, seated := x.sideOf(key, g); seated {
			return x.personIn(g.seats()[side]), true
		}
	}
	return Person{}, false
}

// Opponents returns the first few of some people who have a name that a query's text is part of.
func Opponents(people []Person, query Query, limit int) []Person {
	text := newTextSearch(query.Player, query.Computers)
	found := []Person{}
	for _, person := range people {
		name, _ := person.Label.Values["text"].(string)
		name += text.computerName(person.Seat)
		if len(found) < limit && name != "" && strings.Contains(fold(name), text.whole) {
			found = append(found, person)
		}
	}
	return found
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
				people = append(people, x.personIn(seat))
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
