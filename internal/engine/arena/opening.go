package arena

import (
	"math/rand/v2"

	"github.com/breakthrough/breakthrough/rules"
)

// MaxOpeningPlies is the longest opening that [RandomOpenings] makes.
const MaxOpeningPlies = 40

// Opening is a position, and legal moves from it that are played for the players.
type Opening struct {
	Start rules.Position
	Moves []rules.Move
}

// RandomOpenings returns unfinished games of random moves, the same ones for
// the same seed. As far as there are enough, no two reach the same position or
// its mirror image, which would only replay a game.
func RandomOpenings(seed uint64, count, plies int) []Opening {
	const triesForANewPosition = 20
	random := rand.New(rand.NewPCG(seed, 0))
	openings := make([]Opening, 0, count)
	seen := map[rules.Position]bool{}
	for tries := 0; len(openings) < count; tries++ {
		moves, end := randomGame(random, min(plies, MaxOpeningPlies))
		if !end.Over() && (!seen[end] || tries >= triesForANewPosition) {
			seen[end] = true
			seen[end.Mirror()] = true
			openings = append(openings, Opening{rules.Start(), moves})
			tries = 0
		}
	}
	return openings
}

func randomGame(random *rand.Rand, plies int) ([]rules.Move, rules.Position) {
	var played []rules.Move
	pos := rules.Start()
	for len(played) < plies && !pos.Over() {
		moves := pos.Moves()
		m := moves[random.IntN(len(moves))]
		played = append(played, m)
		pos, _ = pos.Play(m)
	}
	return played, pos
}
