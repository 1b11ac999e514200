// Package level names the computer's strengths. It is apart from the engine so
// that the page can use it without loading the search or the network.
package level

// Level is how strongly the computer plays, from Min to Max.
type Level int

const (
	// Min plays like someone who has just learned the rules.
	Min Level = 1
	// Default is the page's first opponent: a beginner beats it after a few rounds.
	Default Level = 2
	// Max is full strength.
	Max Level = 10
)
