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

// Elo is a strength on one continuous scale, on which the levels are points.
// A player 200 higher wins about three rounds in four. The scale comes from the
// engine's games against itself, and its zero is arbitrary.
type Elo int

// The ends of the scale. MaxElo is level Max.
const (
	MinElo Elo = 100
	MaxElo Elo = 3700
)

var elos = [Max + 1]Elo{1: 400, 660, 960, 1250, 1450, 1740, 2020, 2370, 2630, MaxElo}

// Elo returns the level's place on the scale. A level out of range counts as the nearest.
func (l Level) Elo() Elo { return elos[min(max(l, Min), Max)] }

// Clamp returns the nearest strength on the scale.
func (e Elo) Clamp() Elo { return min(max(e, MinElo), MaxElo) }

// Level returns the level that is nearest in strength.
func (e Elo) Level() Level {
	l := Min
	for l < Max && e > (l.Elo()+(l+1).Elo())/2 {
		l++
	}
	return l
}

// MatchedAnimal is the character of the computer when its strength is matched to the player.
const MatchedAnimal = "parrot"

var animals = [Max + 1]string{1: "chick", "rabbit", "frog", "dog", "panda", "fox", "wolf", "owl", "tiger", "dragon"}

// Animal returns the level's character, by which messages choose its name.
func (l Level) Animal() string { return animals[min(max(l, Min), Max)] }
