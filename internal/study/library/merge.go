package library

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
)

// Merge joins copies to the stored games of their IDs, and returns those that have changed.
// A copy takes the place of a stored game that is damaged.
func Merge(stored map[string]json.RawMessage, copies []Entry) ([]Entry, error) {
	changed := []Entry{}
	for _, arriving := range copies {
		id := arriving.Game.ID
		merged, differs, err := mergeInto(stored[id], arriving)
		if err != nil {
			return nil, err
		}
		if !differs {
			continue
		}
		// A file may hold a game twice, so the next copy must meet what this one has made.
		stored[id], err = json.Marshal(merged.Game)
		if err != nil {
			return nil, err
		}
		if earlier := slices.IndexFunc(changed, func(e Entry) bool { return e.Game.ID == id }); earlier >= 0 {
			merged.SameGist = merged.SameGist && changed[earlier].SameGist
			merged.SameGame = merged.SameGame && changed[earlier].SameGame
			changed = slices.Delete(changed, earlier, earlier+1)
		}
		changed = append(changed, merged)
	}
	return changed, nil
}

// mergeInto joins a copy to a stored value, and reports whether that changes it.
func mergeInto(value json.RawMessage, arriving Entry) (merged Entry, differs bool, err error) {
	var before Stored
	if json.Unmarshal(value, &before) == nil && before.holds(arriving.Game) {
		return Entry{}, false, nil
	}
	kept, keptGame, err := ReadStored(arriving.Game.ID, value)
	if err != nil {
		return arriving, true, nil
	}
	merged, err = kept.Game.join(keptGame, arriving.Game)
	merged.SameGist = merged.Gist == kept.Gist
	// Only the PGN stores the start, and a round's ID is no news to a player.
	before.Terms.Start = merged.Game.Terms.Start
	before.Round = merged.Game.Round
	hasNewOwner := !slices.Equal(merged.Game.Owners, before.Owners)
	before.Owners = merged.Game.Owners
	merged.SameGame = reflect.DeepEqual(merged.Game, before)
	return merged, hasNewOwner || !merged.SameGame, err
}

// holds spares replaying a copy that has nothing new, as nearly all in a repeated import have.
func (s Stored) holds(other Stored) bool {
	return s.Kind != "" && s.PGN == other.PGN && s.Changed >= other.Changed && s.Noted >= other.Noted &&
		!review.Surpasses(other.Review, s.Review) && reflect.DeepEqual(s.Seats, other.Seats) && len(s.newOwners(other.owners())) == 0
}

// join returns a stored game with all that another copy has. [record.Merge] says whose main line
// stands, and the other's becomes a variation. The game belongs to the owners of both.
func (s Stored) join(game record.Game, arriving Stored) (Entry, error) {
	other, err := arriving.Open()
	if err != nil {
		return Entry{}, err
	}
	owners := slices.Concat(s.owners(), s.newOwners(arriving.owners()))
	otherReview := arriving.Review
	if record.Merge(&game, &other) {
		if game.Kind == record.Played {
			// A round keeps the date of the time zone in which it began.
			other.Tags = game.Tags
		}
		game, other = other, game
		s.Review, otherReview = otherReview, s.Review
	}
	if review.Surpasses(otherReview, s.Review) && slices.Equal(game.Played(), other.Played()) {
		s.Review = otherReview
	}
	tree := analysis.NewTree(game)
	tree.Merge(analysis.NewTree(other))
	if err := tree.Check(); err != nil {
		return Entry{}, err
	}
	s.Facts = tree.Game().Facts
	s.Round = cmp.Or(s.Round, arriving.Round)
	if len(s.newOwners(owners)) > 0 {
		s.Owners = owners
	}
	return s.Entry(tree.Game())
}
