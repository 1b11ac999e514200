package audit

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/learn/badge"
	"github.com/breakthrough/breakthrough/rules"
)

// Badges checks each badge against a second reading of its description, both where it is given and where it is not.
// The reading shares no code with package badge, and has a plain search in place of the prover.
type Badges struct {
	// Earned and Withheld count the cases on which both readings agree.
	Earned, Withheld map[badge.ID]int

	disagreements []string
	prover        *proof.Prover
}

// NewBadges returns an audit that has checked nothing.
func NewBadges() *Badges {
	return &Badges{Earned: map[badge.ID]int{}, Withheld: map[badge.ID]int{}, prover: proof.New(1)}
}

// Faults lists the disagreements, and the badges that have not been seen both given and withheld.
func (b *Badges) Faults() []string {
	faults := slices.Clone(b.disagreements)
	for _, id := range badge.All {
		if b.Earned[id] == 0 || b.Withheld[id] == 0 {
			faults = append(faults, fmt.Sprintf("%s was earned %d times and withheld %d times", id, b.Earned[id], b.Withheld[id]))
		}
	}
	return faults
}

func (b *Badges) compare(id badge.ID, given, deserved bool, where any) {
	switch {
	case given != deserved:
		b.disagreements = append(b.disagreements, fmt.Sprintf("%s is given: %t, and deserved: %t, in %v", id, given, deserved, where))
	case given:
		b.Earned[id]++
	default:
		b.Withheld[id]++
	}
}

// BadgeGame returns the moves of a game between two of the first five levels.
func BadgeGame(seed uint64) []rules.Move {
	random := rand.New(rand.NewPCG(seed, 1))
	var players [2]engine.Opponent
	for side := range players {
		players[side].Level = engine.Level(1 + random.IntN(5))
	}
	return playGame(players, seed).Moves()
}

// Game checks the badges for the winner of a whole game, as won alone and as won with help.
func (b *Badges) Game(moves []rules.Move) {
	win, _ := badge.Replay(moves, b.prover)
	helped := win
	helped.Helped = true
	for id, deserved := range deservedOnTheBoard(moves) {
		b.compare(id, win.Earns(id), deserved, moves)
		if id == badge.Sacrifice || id == badge.OnlyDefence {
			deserved = false
		}
		// Only the wins alone are counted, or a badge that is always given would seem to be withheld too.
		if helped.Earns(id) != deserved {
			b.compare(id, !deserved, deserved, fmt.Sprint(moves, " with help"))
		}
	}
}

func deservedOnTheBoard(moves []rules.Move) map[badge.ID]bool {
	// Whoever makes a game's last move wins it.
	winner := rules.Side((len(moves) - 1) % 2)
	loser := winner.Other()
	deserved := map[badge.ID]bool{badge.Guards: true, badge.Keeper: false, badge.Comeback: false, badge.Sacrifice: false, badge.OnlyDefence: false}
	note := func(id badge.ID, happened bool) { deserved[id] = deserved[id] || happened }
	var turns, taken [2]int
	pos := rules.Start()
	for i, move := range moves {
		turns[pos.Turn()]++
		if captures(pos, move) {
			taken[pos.Turn()]++
		}
		if pos.Turn() == winner {
			deserved[badge.Guards] = deserved[badge.Guards] && stepsLeft(loser, move.From) != 0
			note(badge.Keeper, captures(pos, move) && stepsLeft(loser, move.To) == 1)
			note(badge.Comeback, taken[loser] >= taken[winner]+3)
			note(badge.Sacrifice, isWinningSacrifice(pos, moves[i:]))
			note(badge.OnlyDefence, isOnlyDefence(pos, move))
		}
		pos = play(pos, move)
	}
	deserved[badge.Flawless] = taken[loser] == 0
	deserved[badge.Sweep] = taken[winner] >= 10
	deserved[badge.Lightning] = turns[winner] <= 15
	deserved[badge.Marathon] = turns[winner] >= 40
	deserved[badge.PhotoFinish] = needs(pos, loser) == 1
	return deserved
}

// plainlyWins is the plain search with no limit on its work.
func plainlyWins(pos rules.Position, side rules.Side, within int) bool {
	search := minimax{known: map[minimaxQuestion]bool{}, left: math.MaxInt}
	return search.wins(minimaxQuestion{pos, side, within})
}

// isWinningSacrifice takes the moves from the offer to the end of the game.
func isWinningSacrifice(pos rules.Position, rest []rules.Move) bool {
	offer := rest[0]
	if len(rest) < 3 || len(rest) > 7 || captures(pos, offer) {
		return false
	}
	if _, survives := follow(offer.To, rest[1:2]); survives {
		return false
	}
	for within := 1; within <= 3; within++ {
		if plainlyWins(play(pos, offer), pos.Turn(), within) {
			return !plainlyWins(pos, pos.Turn(), within)
		}
	}
	return false
}

func isOnlyDefence(pos rules.Position, played rules.Move) bool {
	enemy := pos.Turn().Other()
	if needs(pos, enemy) == 1 {
		return false
	}
	for _, move := range pos.Moves() {
		if loses := plainlyWins(play(pos, move), enemy, 3); loses == (move == played) {
			return false
		}
	}
	return !plainlyWins(play(pos, played), pos.Turn(), 3)
}
