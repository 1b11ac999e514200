// Package audit checks what the coach says. It collects hints, warnings, reviews
// and verdicts on tries, and holds each sentence to the board, by the prover or
// by a plain second reading. A sentence with no checker counts as false.
package audit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
)

// checkers holds the checker of every sentence, by its ID.
var checkers = joined(
	reasonCheckers, warningCheckers, objectionCheckers,
	forcedCheckers, boardCheckers, retryCheckers,
	goodCheckers, turnCheckers, ideaCheckers, storyCheckers, proofCheckers, studyCheckers,
	puzzleCheckers, lessonCheckers, taskCheckers, answerCheckers, askCheckers(), lookCheckers,
	remarkCheckers(),
)

func joined(tables ...map[string]checker) map[string]checker {
	all := map[string]checker{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}

// Audit keeps the count of what was checked, and what was false.
type Audit struct {
	// Haste divides the engine's nodes. What the coach says must be true whatever the engine thinks.
	Haste uint64
	// Every thins a game's checks to one in so many of its turns and its tries. Reviews and summaries are checked whole.
	Every int
	// Checked counts sentences by their ID, and rules of conduct by their name.
	Checked map[string]int
	// Faults describes each that failed.
	Faults []string

	prover  *proof.Prover
	minimax minimax
	// referee is that of the game that was last deepened.
	referee *referee
	// passed counts what Every could have skipped.
	passed int
	// overhear, if set, is told of each sentence.
	overhear func(scene, message.Message)
}

// New returns an audit with a prover of its own.
func New() *Audit {
	const hashMB = 16
	return &Audit{Checked: map[string]int{}, prover: proof.New(hashMB), minimax: minimax{known: map[minimaxQuestion]bool{}}}
}

// due reports whether the next turn or try is one to check.
func (a *Audit) due() bool {
	a.passed++
	return a.passed%max(a.Every, 1) == 0
}

// hear checks each sentence of a note.
func (a *Audit) hear(s scene, note coach.Note) {
	a.require("a note says something", s, func(*claim) bool { return len(note.Messages) > 0 })
	for _, said := range note.Messages {
		a.hearSentence(s, said)
	}
}

func (a *Audit) hearSentence(s scene, said message.Message) {
	if a.overhear != nil {
		a.overhear(s, said)
	}
	text, err := words.Format(said)
	check, known := checkers[said.ID]
	switch {
	case err != nil:
		check = func(*claim) bool { panic(err) }
	case !known:
		check = func(*claim) bool { panic("it has no checker") }
	}
	a.judge(said.ID, text, s, said.Values, check)
}

// require checks a rule of conduct: something that true sentences alone do not ensure.
func (a *Audit) require(rule string, s scene, holds checker) { a.judge(rule, "", s, nil, holds) }

func (a *Audit) judge(name, text string, s scene, values message.Values, check checker) {
	a.Checked[name]++
	if why := a.whyFalse(s, values, check); why != "" {
		a.Faults = append(a.Faults, fmt.Sprintf("%s: %s\n    %s\n    in %s, line %v, better %v", name, why, text, notation.FEN(s.before), s.line, s.better))
	}
}

func (a *Audit) whyFalse(s scene, values message.Values, check checker) (why string) {
	defer func() {
		if cause := recover(); cause != nil {
			why = fmt.Sprint(cause)
		}
	}()
	c := &claim{scene: s, side: s.before.Turn(), enemy: s.before.Turn().Other(), prover: a.prover, minimax: &a.minimax, values: values, read: map[string]bool{}}
	if len(s.line) > 0 {
		c.move = s.line[0]
		c.after = play(s.before, s.line[0])
		play(s.before, s.line...)
	}
	if !check(c) {
		return "false"
	}
	for name := range values {
		if !c.read[name] {
			return "nothing checks its value " + name
		}
	}
	return ""
}

// String tabulates what was checked, and names the sentences that were never said.
func (a *Audit) String() string {
	var text strings.Builder
	sentences := 0
	for _, name := range slices.Sorted(maps.Keys(a.Checked)) {
		fmt.Fprintf(&text, "%8d  %s\n", a.Checked[name], name)
		if checkers[name] != nil {
			sentences += a.Checked[name]
		}
	}
	for _, id := range slices.Sorted(maps.Keys(checkers)) {
		if a.Checked[id] == 0 {
			fmt.Fprintf(&text, "%8s  %s\n", "not said", id)
		}
	}
	fmt.Fprintf(&text, "%d of %d proofs in the course confirmed by a plain search\n", a.minimax.settled, a.minimax.asked)
	fmt.Fprintf(&text, "%d sentences checked, %d faults\n", sentences, len(a.Faults))
	return text.String()
}
