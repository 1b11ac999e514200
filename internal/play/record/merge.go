package record

import "github.com/breakthrough/breakthrough/rules"

// Merge decides between two copies of one game, wherever they come from. It reports whether the main
// line and the ending of the arriving copy stand, and gives both copies all the help that either had.
func Merge(kept, arriving *Game) (arrivingStands bool) {
	for _, side := range [...]rules.Side{rules.Blue, rules.Red} {
		for _, help := range arriving.Seats[side].Help {
			kept.AddHelp(side, help)
		}
		arriving.Seats[side].Help = kept.Seats[side].Help
	}
	switch {
	case kept.Kind == Played && (kept.Over() || arriving.Over()):
		// A finished round never changes.
		return !kept.Over()
	case arriving.Changed != kept.Changed:
		return arriving.Changed > kept.Changed
	case arriving.Over() != kept.Over():
		return arriving.Over()
	case len(arriving.Played()) != len(kept.Played()):
		return len(arriving.Played()) > len(kept.Played())
	}
	return kept.Ending.By == Unstated && arriving.Ending.By != Unstated
}
