package insight

import (
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach/debrief"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// clearLead is the chance, in percent as the page's graph shows it, of a side that is clearly winning.
	clearLead = 80
	// openingEnd and middleEnd are the numbers of the last moves of those stages.
	openingEnd = 10
	middleEnd  = 25
	// One side's accuracy says nothing with fewer moves than these, in a whole game or in one stage of it.
	fewestInGame  = 8
	fewestInStage = 3
	// none stands for a number that a game does not have.
	none = -1
)

// digest is what the report needs of one side's review.
type digest struct {
	// accuracy is none for a game that is too short to have one.
	accuracy int
	// stages has the accuracy in the opening, the middle game and the ending, or none.
	stages [3]int
	// ahead and behind are the last plies after which the side was clearly so, or none.
	ahead, behind int
	// gaveUp is 1 if the side resigned with chances left.
	gaveUp int
	// level is from [debrief.LevelShown].
	level    int
	mistakes []mistake
}

// mistake is a marked move. Its from and to are the squares of the better one.
type mistake struct{ habit, ply, loss, from, to int }

func (m mistake) better() rules.Move {
	return rules.Move{From: rules.Square(m.from) % 64, To: rules.Square(m.to) % 64}
}

// Digests boils a whole review down to a short line of numbers, so that a report
// reads no review. The library stores it: a change here needs a new version of its gists.
func Digests(r review.Review) string {
	var sides []string
	shown := r.ForPeople()
	for _, side := range []rules.Side{rules.Blue, rules.Red} {
		d := digestOf(shown, side)
		d.level = int(debrief.LevelShown(r, side))
		var words []string
		for _, number := range d.numbers() {
			words = append(words, strconv.Itoa(*number))
		}
		sides = append(sides, strings.Join(words, " "))
	}
	return strings.Join(sides, "/")
}

// accuracyIn returns a side's accuracy over some moves, or none if fewer than so many of them are its own.
func accuracyIn(moves []review.Move, side rules.Side, fewest int) int {
	own := 0
	for _, m := range moves {
		if m.Side == review.SideOf(side) {
			own++
		}
	}
	found := review.Summarize(moves, side).Accuracy
	if own < fewest || found == nil {
		return none
	}
	return *found
}

func digestOf(r review.Review, side rules.Side) digest {
	own := review.SideOf(side)
	d := digest{accuracy: accuracyIn(r.Moves, side, fewestInGame), ahead: none, behind: none}
	bounds := [...]int{0, min(2*openingEnd, len(r.Moves)), min(2*middleEnd, len(r.Moves)), len(r.Moves)}
	for stage := range d.stages {
		d.stages[stage] = accuracyIn(r.Moves[bounds[stage]:bounds[stage+1]], side, fewestInStage)
	}
	for _, m := range r.Moves {
		if chances := own.Chances(m.Chances); chances >= clearLead {
			d.ahead = m.Ply
		} else if chances <= 100-clearLead {
			d.behind = m.Ply
		}
		if m.Side == own && m.Mistake != nil {
			// A review is only read if its lines are legal.
			better, _ := notation.ParseMove(m.Mistake.BetterLine[0])
			d.mistakes = append(d.mistakes, mistake{habitIndex(m.Mistake.Cause.Code), m.Ply, m.Loss, int(better.From), int(better.To)})
		}
	}
	if r.Closing != nil && r.Closing.Messages[0].Values["side"] == string(own) {
		d.gaveUp = 1
	}
	return d
}

// numbers lists the fields in the order in which they are written.
func (d *digest) numbers() []*int {
	all := []*int{&d.accuracy, &d.stages[0], &d.stages[1], &d.stages[2], &d.ahead, &d.behind, &d.gaveUp, &d.level}
	for i := range d.mistakes {
		m := &d.mistakes[i]
		all = append(all, &m.habit, &m.ply, &m.loss, &m.from, &m.to)
	}
	return all
}

// readDigest reports false for a game with no review.
func readDigest(digests string, side rules.Side) (d digest, ok bool) {
	const fixed, perMistake = 8, 5
	text, red, found := strings.Cut(digests, "/")
	if side == rules.Red {
		text = red
	}
	words := strings.Fields(text)
	if !found || len(words) < fixed || (len(words)-fixed)%perMistake != 0 {
		return d, false
	}
	d.mistakes = make([]mistake, (len(words)-fixed)/perMistake)
	for i, number := range d.numbers() {
		value, err := strconv.Atoi(words[i])
		if err != nil {
			return d, false
		}
		*number = value
	}
	return d, true
}
