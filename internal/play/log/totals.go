package log

import (
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/rating"
)

// keptLeft is how many rounds that were given up are remembered, in case they are taken up again.
const keptLeft = 10

// Totals is what the first screen needs from one person's events.
type Totals struct {
	Tally  Tally         `json:"tally,omitzero"`
	Rating rating.Rating `json:"rating,omitzero"`
	Ladder Ladder        `json:"ladder,omitzero"`
	Latest Change        `json:"latest,omitzero"`
	// Left has the IDs of the latest rounds that Echo takes as given up.
	Left []string `json:"left,omitempty"`
	// Aliases are the player's names in imported games.
	Aliases []string `json:"aliases,omitempty"`
	// Sources are the devices on which the player has done something.
	Sources []string `json:"sources,omitempty"`
	// Reset is the ID of the reset that can be taken back. Cleared is what it cleared, if that is at hand.
	Reset   string `json:"reset,omitempty"`
	Cleared *Tally `json:"cleared,omitempty"`
}

// Change is what a round's ending did.
type Change struct {
	Round string `json:"round"`
	Rated bool   `json:"rated,omitempty"`
	// From is the rating before, or 0 if none was shown.
	From    int  `json:"from,omitempty"`
	Reached Rung `json:"reached,omitempty"`
}

// Ladder says of each level, from the lowest, whether it has been beaten. Resetting the tally leaves it.
type Ladder [level.Max]Rung

// Rung is a player's best against a level.
type Rung int

// The rungs.
const (
	Unbeaten Rung = iota
	BeatenWithHelp
	BeatenAlone
)

// climb takes the wins of a tally, and returns the rung that they have newly reached, if any.
func (l *Ladder) climb(tally Tally) Rung {
	reached := Unbeaten
	for i := range l {
		score := tally.Against(level.Min + level.Level(i))
		rung := BeatenWithHelp
		if score.Wins > score.Helped {
			rung = BeatenAlone
		}
		if score.Wins > 0 && rung > l[i] {
			l[i] = rung
			reached = rung
		}
	}
	return reached
}

// IsFirstWin reports whether a round, which may be nil, beats a level that is still unbeaten. Echo is no level.
func (l *Ladder) IsFirstWin(round *Round) bool {
	if round == nil || round.Result != Won || round.Level < level.Min || round.Level > level.Max {
		return false
	}
	return l[round.Level-level.Min] == Unbeaten
}

// Best returns the highest level at which a rung has been reached, or 0.
func (l *Ladder) Best(rung Rung) level.Level {
	for best := level.Max; best >= level.Min; best-- {
		if l[best-level.Min] >= rung {
			return best
		}
	}
	return 0
}

// Add takes the person's next event.
func (t *Totals) Add(event *Event) {
	if !slices.Contains(t.Sources, event.Source) {
		t.Sources = append(t.Sources, event.Source)
	}
	switch {
	case event.Round != nil:
		t.addRound(event)
	case event.Left != "":
		t.Rating = t.Rating.AfterUnrated(false)
		t.Left = append(t.Left[max(len(t.Left)+1-keptLeft, 0):], event.Left)
	case event.Resumed != "" && slices.Contains(t.Left, event.Resumed):
		// This is the opposite of the step that leaving the round took.
		t.Rating = t.Rating.AfterUnrated(true)
		t.Left = slices.DeleteFunc(t.Left, func(id string) bool { return id == event.Resumed })
	case event.Reset != nil:
		t.Reset = event.ID
		t.Cleared = new(t.Tally)
		t.Tally = Tally{}
	case event.Restore != "" && t.Cleared != nil:
		t.Tally = t.Cleared.plus(t.Tally)
		t.Reset = ""
		t.Cleared = nil
	case event.Alias != nil:
		t.addAlias(*event.Alias)
	case event.Balance != nil && event.Balance.Tally != nil:
		t.Tally = t.Tally.plus(*event.Balance.Tally)
		t.Ladder.climb(*event.Balance.Tally)
	case event.Salvage != nil:
		t.addSalvage(event.Salvage.Totals)
	}
}

func (t *Totals) addRound(event *Event) {
	round := event.Round
	t.Latest = Change{Round: round.ID, Rated: round.Rated > 0, From: t.Rating.Shown()}
	t.Latest.Reached = t.Ladder.climb(round.tally())
	t.Tally = t.Tally.plus(round.tally())
	t.Rating = event.RatingAfter(t.Rating)
}

// RatingAfter returns what a round's event makes of a rating.
func (e *Event) RatingAfter(before rating.Rating) rating.Rating {
	round := e.Round
	won := round.WasWon()
	switch {
	case round.Rated > 0:
		return before.After(rating.Round{Opponent: round.Rated, Matched: round.Level == Matched, Won: won, Time: e.Time})
	case round.Level == Matched && (round.Result == Won || round.Result == Lost):
		return before.AfterUnrated(won)
	}
	return before
}

func (t *Totals) addAlias(alias Alias) {
	t.Aliases = slices.DeleteFunc(t.Aliases, func(name string) bool { return strings.EqualFold(name, alias.Name) })
	if !alias.Dropped && alias.Name != "" {
		t.Aliases = append(t.Aliases, alias.Name)
	}
}
