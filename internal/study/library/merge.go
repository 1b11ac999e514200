package library

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
)

// Merge joins copies to the stored games of their IDs, and returns those that
// have changed. A copy takes the place of a stored game that is damaged. A game
// belongs to the owners of every copy; firstPlayer is the ID of the device's first.
func Merge(stored map[string]json.RawMessage, copies []Entry, firstPlayer string) ([]Entry, error) {
	changed := []Entry{}
	for _, copied := range copies {
		id := copied.Game.ID
		merged, differs, err := merge(stored[id], copied, firstPlayer)
		if err != nil {
			return nil, err
		}
		if !differs {
			continue
		}
		// A file may hold a game twice.
		if stored[id], err = json.Marshal(merged.Game); err != nil {
			return nil, err
		}
		if earlier := slices.IndexFunc(changed, func(e Entry) bool { return e.Game.ID == id }); earlier >= 0 {
			merged.SameGist = merged.SameGist && changed[earlier].SameGist
			changed = slices.Delete(changed, earlier, earlier+1)
		}
		changed = append(changed, merged)
	}
	return changed, nil
}

func merge(value json.RawMessage, copied Entry, firstPlayer string) (merged Entry, differs bool, err error) {
	var known Stored
	if json.Unmarshal(value, &known) == nil && known.holds(copied.Game) && known.newOwners(copied.Game, firstPlayer) == nil {
		return Entry{}, false, nil
	}
	ours, first, err := ReadStored(copied.Game.ID, value)
	if err != nil {
		return copied, true, nil
	}
	second, err := copied.Game.Open()
	if err != nil {
		return Entry{}, false, err
	}
	s := ours.Game
	s.Round = cmp.Or(s.Round, copied.Game.Round)
	reviews := []json.RawMessage{s.Review, copied.Game.Review}
	if outranks(second, first) {
		if first.Kind == record.Played {
			second.Tags = first.Tags // its date, in the time zone where it began
		}
		first, second = second, first
		slices.Reverse(reviews)
	}
	if s.Review = reviews[0]; s.Review == nil && slices.Equal(first.Played(), second.Played()) {
		s.Review = reviews[1]
	}
	tree := analysis.NewTree(first)
	tree.Merge(analysis.NewTree(second))
	if err := tree.Check(); err != nil {
		return Entry{}, false, err
	}
	owners := slices.Concat(s.owners(), s.newOwners(copied.Game, firstPlayer))
	if s.Facts = tree.Game().Facts; s.newOwners(Stored{Owners: owners}, firstPlayer) != nil {
		s.Owners = owners
	}
	merged, err = s.Entry(tree.Game())
	merged.SameGist = merged.Gist == ours.Gist
	// Only the PGN stores the start, and a round's ID is no news to a player.
	known.Terms.Start, known.Round = merged.Game.Terms.Start, merged.Game.Round
	return merged, !reflect.DeepEqual(merged.Game, known), err
}

// holds spares replaying a copy that has nothing new, as nearly all in a repeated import have.
func (s Stored) holds(other Stored) bool {
	return s.Kind != "" && s.PGN == other.PGN && s.Changed >= other.Changed && s.Noted >= other.Noted &&
		(s.Review != nil || other.Review == nil)
}

// outranks reports whether a copy's main line and ending stand: it was changed
// later here, or else it is the one that has gone further.
func outranks(copied, stored record.Game) bool {
	switch {
	case copied.Changed != stored.Changed:
		return copied.Changed > stored.Changed
	case copied.Over() != stored.Over():
		return copied.Over()
	case len(copied.Played()) != len(stored.Played()):
		return len(copied.Played()) > len(stored.Played())
	}
	return stored.Ending.By == record.Unstated && copied.Ending.By != record.Unstated
}
