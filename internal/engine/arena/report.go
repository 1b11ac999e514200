package arena

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// Broken reports whether a player crashed, hung or moved illegally. Running
// out of time is a part of the game.
func (r Result) Broken() bool {
	return slices.ContainsFunc(slices.Concat(r.Faults[:]...), func(f Fault) bool { return f.Kind != OutOfTime })
}

// Standing describes a score in a few words, for a line of progress.
func (m Match) Standing(s Score) string {
	if m.SPRT == nil {
		return s.String()
	}
	return fmt.Sprintf("LLR %.2f, %v", m.SPRT.LLR(s), s)
}

// Report describes a result in full, in lines.
func (m Match) Report(r Result) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s against %s: %v\n", m.Entrants[0].Name, m.Entrants[1].Name, r.Score)
	fmt.Fprintf(&text, "Pairs: %d won, %d split, %d lost\n", r.Score[2], r.Score[1], r.Score[0])
	for i, effort := range r.Efforts {
		fmt.Fprintf(&text, "%s: %.1f ms a move", m.Entrants[i].Name, float64(effort.PerMove())/float64(time.Millisecond))
		if effort.Nodes > 0 {
			fmt.Fprintf(&text, ", %.0f nodes/s", effort.NodesPerSecond())
		}
		counts := map[FaultKind]int{}
		for _, fault := range r.Faults[i] {
			counts[fault.Kind]++
		}
		for _, kind := range slices.Sorted(maps.Keys(counts)) {
			fmt.Fprintf(&text, ", %s: %d", kind, counts[kind])
		}
		text.WriteString("\n")
	}
	if test := m.SPRT; test != nil {
		fail, pass := test.Bounds()
		fmt.Fprintf(&text, "SPRT of %g against %g Elo: %s, LLR %.2f [%.2f, %.2f]\n",
			test.Elo1, test.Elo0, test.Verdict(r.Score), test.LLR(r.Score), fail, pass)
	}
	return text.String()
}
