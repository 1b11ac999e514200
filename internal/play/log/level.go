package log

import "github.com/breakthrough/breakthrough/internal/engine/level"

// The levels from which a player is spoken to in another way.
const (
	// ImproverLevel is where a player stops being a beginner. They are taken to read figures and the names of squares.
	ImproverLevel level.Level = 4
	// ExpertLevel is where a player is no longer praised for what any good player does.
	ExpertLevel level.Level = 6
)

// Level returns the strongest opponent that the player is a match for, or 0: one that they have beaten
// without help, or one that their shown strength reaches. Whatever adapts to a player reads this.
func (t *Totals) Level() level.Level {
	reached := t.Ladder.Best(BeatenAlone)
	for reached < level.Max && t.Rating.Shown() >= int((reached+1).Elo()) {
		reached++
	}
	return reached
}

// IsBeginner reports whether the coach should point at squares, and not name them.
// Someone who has imported games of their own is no beginner, whatever they have played here.
func (t *Totals) IsBeginner() bool {
	return t.Level() < ImproverLevel && len(t.Aliases) == 0
}

// HasPlayed reports whether the player has finished a round of any kind. Of the first release's rounds only a tally is left.
func (t *Totals) HasPlayed() bool {
	hasTally := t.Tally.Blue+t.Tally.Red+len(t.Tally.Computer) > 0
	return t.Latest.Round != "" || hasTally || t.Ladder != Ladder{}
}
