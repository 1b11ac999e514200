package library

import (
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
)

// changingTags are those that a site adds or changes as a game goes on.
var changingTags = []string{"Termination", "PlyCount", "EndDate", "EndTime", "CurrentPosition", "WhiteRatingDiff", "BlackRatingDiff"}

// untagged starts the family of a game with no tags. Only an exact copy is the same game.
const untagged = "="

// family is the same for games with the same tags, however their letters are written, and the same start.
func family(game notation.Game) string {
	var tags []notation.Tag
	for _, tag := range game.Tags {
		if !slices.Contains(changingTags, tag.Name) {
			tags = append(tags, notation.Tag{Name: tag.Name, Value: nameKey(tag.Value)})
		}
	}
	name := digest(tags, notation.FEN(game.Start))[:16]
	if len(tags) == 0 {
		return untagged + name
	}
	return name
}

// Matcher finds the stored game that a new one is: by its ID, by the site's ID
// for it, or by its tags and one line being the start of the other. The PGN of a
// study has no ID, so a study is also found by its whole text or its main line.
type Matcher struct {
	named    map[string]*gist
	families map[string][]*gist
	// taken has the games that have been matched by their line, each only once.
	taken map[*gist]bool
}

// Matcher returns a matcher for one file.
func (x Index) Matcher() *Matcher {
	m := &Matcher{map[string]*gist{}, map[string][]*gist{}, map[*gist]bool{}}
	for _, stored := range x.gists {
		m.name(stored, stored)
		m.families[stored.field(familyField)] = append(m.families[stored.field(familyField)], stored)
	}
	return m
}

// names are what only this game and its copies have, the surest first.
func (g *gist) names() []string {
	names := []string{g.field(idField), g.field(roundField), g.field(originField)}
	if record.Kind(g.field(kindField)) != record.Played {
		names = append(names, g.field(familyField)+g.field(resultField)+g.field(movesField))
	}
	names = append(names, g.finishedRound())
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// finishedRound names a round together with the way in which it ended. It is "" for any other game.
func (g *gist) finishedRound() string {
	if g.field(roundField) == "" || g.field(endingField) == "" {
		return ""
	}
	return g.field(roundField) + g.field(resultField) + g.field(movesField)
}

// endedApart reports whether two devices have played one round to different ends. Those are two games, and both stand.
func (g *gist) endedApart(other *gist) bool {
	return g.finishedRound() != "" && other.finishedRound() != "" && g.finishedRound() != other.finishedRound()
}

func (m *Matcher) name(named, target *gist) {
	for _, name := range named.names() {
		if m.named[name] == nil {
			m.named[name] = target
		}
	}
}

// Place gives an entry the ID of the game that it is a copy of, if there is one.
func (m *Matcher) Place(entry Entry) Entry {
	arriving := new(gist)
	if !arriving.read(entry.Gist) {
		return entry
	}
	// A study that was begun or edited on a device has a true ID. Another with the same moves is another study.
	if arriving.isStudy() && (entry.Game.Changed != 0 || entry.Game.Noted != 0) {
		return entry
	}
	known := m.find(arriving)
	if known == nil && m.named[entry.Game.ID] != nil {
		// The round's other ending has this ID.
		entry = entry.withID(digest(nil, arriving.finishedRound()))
		arriving.read(entry.Gist)
	}
	if known == nil {
		// Two games of one file are the same only if they are named alike.
		m.name(arriving, arriving)
		return entry
	}
	m.taken[known] = true
	m.name(arriving, known)
	return entry.withID(known.field(idField))
}

func (e Entry) withID(id string) Entry {
	e.Gist = strings.Replace(e.Gist, "\t"+e.Game.ID+"\t", "\t"+id+"\t", 1)
	e.Game.ID = id
	return e
}

func (m *Matcher) find(arriving *gist) *gist {
	for _, name := range arriving.names() {
		if known := m.named[name]; known != nil && !known.endedApart(arriving) {
			return known
		}
	}
	name := arriving.field(familyField)
	if strings.HasPrefix(name, untagged) {
		return nil
	}
	for _, known := range m.families[name] {
		twoRounds := arriving.field(roundField) != "" && known.field(roundField) != ""
		if !m.taken[known] && !twoRounds && (known.leadsTo(arriving) || arriving.leadsTo(known)) {
			return known
		}
	}
	return nil
}

// origin is the site's ID for a game. Where there are no tags to give one, it is a digest of the whole text.
func origin(game notation.Game, pgn string) string {
	if len(game.Tags) == 0 {
		return digest(nil, pgn)
	}
	return record.Known(game.SiteID())
}

// leadsTo reports whether the other gist's game may be this one, later on.
func (g *gist) leadsTo(other *gist) bool {
	if g.field(endingField) != "" {
		return g.field(resultField) == other.field(resultField) && g.field(movesField) == other.field(movesField)
	}
	return strings.HasPrefix(other.field(movesField), g.field(movesField))
}
