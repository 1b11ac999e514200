package course

import (
	"fmt"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/learn/guide"
	"github.com/breakthrough/breakthrough/rules"
)

// Idea is what a stage opens with. The coach plays it out on the board, one beat after another.
type Idea []Beat

// Beat is a sentence or two of an idea, and what the board shows meanwhile.
type Beat struct {
	Says guide.Phrase `json:"says"`
	// Blue and Red set up a position. Without them, the beat goes on from the one before.
	Blue string `json:"blue,omitempty"`
	Red  string `json:"red,omitempty"`
	// Marked squares help Blue, and those of Danger help Red.
	Marked string `json:"marked,omitempty"`
	Danger string `json:"danger,omitempty"`
	// Arrows are moves that are only pointed out, as "a2b3 c7c6".
	Arrows string `json:"arrows,omitempty"`
	// Moves are then played. Either side may begin in a position that was set up, and after that they take turns.
	Moves string `json:"moves,omitempty"`
}

// Pointed returns the beat's arrows.
func (b Beat) Pointed() []rules.Move { return readMoves(strings.Fields(b.Arrows)...) }

// Played returns the beat's moves.
func (b Beat) Played() []rules.Move { return readMoves(strings.Fields(b.Moves)...) }

// Starts returns the position in which each beat begins. It fails at a move that breaks the rules.
func (i Idea) Starts() ([]rules.Position, error) {
	var starts []rules.Position
	var pos rules.Position
	var begun bool
	for _, beat := range i {
		if beat.Blue != "" {
			pos = guide.Position(beat.Blue, beat.Red)
			begun = false
		}
		moves := beat.Played()
		if !begun && len(moves) > 0 && pos.Pieces(red).Has(moves[0].From) {
			pos = fact.Pass(pos)
		}
		starts = append(starts, pos)
		for _, m := range moves {
			next, err := pos.Play(m)
			if err != nil {
				return nil, fmt.Errorf("%s: %v: %w", beat.Says, m, err)
			}
			pos = next
			begun = true
		}
	}
	return starts, nil
}
