package record

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// How PGN spells a clock. Sides with different times have a tag each, as cutechess writes them.
const (
	controlTag     = "TimeControl"
	blueControlTag = "WhiteTimeControl"
	redControlTag  = "BlackTimeControl"
	terminationTag = "Termination"
	timeForfeit    = "time forfeit"
	clockCommand   = "[%clk "
)

func readTerms(game notation.Game) Terms {
	terms := Terms{Start: game.Start, Clock: readClock(game.Tag(controlTag))}
	blue, red := readClock(game.Tag(blueControlTag)), readClock(game.Tag(redControlTag))
	if blue != (Clock{}) && red != (Clock{}) {
		terms.Clock = blue
		terms.RedClock = red
	}
	return terms
}

func readClock(control string) Clock {
	first, second, _ := strings.Cut(control, "+")
	initial, _ := strconv.Atoi(first)
	increment, _ := strconv.Atoi(second)
	if initial <= 0 {
		return Clock{}
	}
	return Clock{initial, max(increment, 0)}
}

// withClockTags gives a timed round the tags that its facts call for, in place of any that it had.
func (f Facts) withClockTags(tags []notation.Tag) []notation.Tag {
	if !f.Terms.Timed() {
		return tags
	}
	tags = without(tags, controlTag, blueControlTag, redControlTag, terminationTag)
	add := func(name string, clock Clock) {
		tags = append(tags, notation.Tag{Name: name, Value: fmt.Sprintf("%d+%d", clock.Initial, clock.Increment)})
	}
	if blue, red := f.Terms.ClockOf(rules.Blue), f.Terms.ClockOf(rules.Red); blue == red {
		add(controlTag, blue)
	} else {
		add(blueControlTag, blue)
		add(redControlTag, red)
	}
	if f.Ending.By == Time {
		tags = append(tags, notation.Tag{Name: terminationTag, Value: timeForfeit})
	}
	return tags
}

// ClockComment returns the comment for a move that left its player so many
// milliseconds. It rounds up, as the page's clocks do, so only a fallen flag reads zero.
func ClockComment(left int64) string {
	seconds := (left + 999) / 1000
	return fmt.Sprintf("%s%d:%02d:%02d]", clockCommand, seconds/3600, seconds/60%60, seconds%60)
}

// Times returns the milliseconds that each move left its player, or 0 where its comment does not say.
func (p Play) Times() []int64 {
	times := make([]int64, len(p.Played()))
	for i := range times {
		for _, command := range ReadComment(p.Steps[i].Comment).Commands {
			if text, found := strings.CutPrefix(command, clockCommand); found {
				times[i] = readTime(strings.TrimSuffix(text, "]"))
			}
		}
	}
	if !slices.ContainsFunc(times, func(left int64) bool { return left > 0 }) {
		return nil
	}
	return times
}

// Clocks returns Blue's and Red's milliseconds at the start and after each move, with -1 where the
// record does not say. It is nil for a game with no times.
func (g Game) Clocks() [][2]int64 {
	const unknown = -1
	times := g.Times()
	if times == nil {
		return nil
	}
	start := func(side rules.Side) int64 { return cmp.Or(1000*int64(g.Terms.ClockOf(side).Initial), unknown) }
	shown := [2]int64{start(rules.Blue), start(rules.Red)}
	mover := g.Terms.Start.Turn()
	clocks := [][2]int64{shown}
	for _, left := range times {
		shown[mover] = cmp.Or(left, unknown)
		mover = mover.Other()
		clocks = append(clocks, shown)
	}
	if g.Ending.By == Time {
		clocks[len(times)][rules.Side(g.Ending.Winner).Other()] = 0
	}
	return clocks
}

// readTime reads "1:02:03" or "0:00:09.5".
func readTime(text string) int64 {
	const longest = 1e9
	var seconds float64
	for part := range strings.SplitSeq(text, ":") {
		value, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		seconds = 60*seconds + value
		// This is also false of a part that reads as "not a number".
		isPossible := value >= 0 && seconds < longest
		if err != nil || !isPossible {
			return 0
		}
	}
	return int64(1000 * seconds)
}
