package library

import (
	"iter"
	"slices"

	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Filter chooses the games that the explorer counts. Its zero value counts all, with mirror images together.
type Filter struct {
	// Player and Opponent are keys of a [Person], or [Me].
	Player   string `json:"player,omitempty"`
	Opponent string `json:"opponent,omitempty"`
	// Colour is the player's side, "blue" or "red". Without one, the player has the side to move, so every move listed is theirs.
	Colour string `json:"colour,omitempty"`
	// Result is as in a [Query], for the player.
	Result string `json:"result,omitempty"`
	// Apart keeps a position apart from its mirror image.
	Apart bool `json:"apart,omitempty"`
}

// Line names the games behind one move of the explorer.
type Line struct {
	FEN    string `json:"fen"`
	Move   string `json:"move"`
	Filter Filter `json:"filter"`
}

// Opening is a move that stored games played from a position.
type Opening struct {
	Move rules.Move
	// Mirrored is set if the position is its own mirror image, and the counts
	// include those of Move.Mirror().
	Mirrored                 bool
	Games, BlueWins, RedWins int
}

// side returns the side of the filter's player, given whose turn it is.
func (f Filter) side(turn rules.Side) rules.Side {
	switch f.Colour {
	case "blue":
		return rules.Blue
	case "red":
		return rules.Red
	}
	return turn
}

// Usual returns the move that the filter's player makes more often than any other, if these are
// that player's moves and they have made it at least twice.
func (f Filter) Usual(pos rules.Position, openings []Opening) (rules.Move, bool) {
	if f.Player == "" || f.side(pos.Turn()) != pos.Turn() || len(openings) == 0 || openings[0].Games < 2 {
		return rules.Move{}, false
	}
	if len(openings) > 1 && openings[1].Games == openings[0].Games {
		return rules.Move{}, false
	}
	return openings[0].Move, true
}

func (x Index) passes(gist *gist, f Filter, side rules.Side) bool {
	if gist.isStudy() || !fitsResult(f.Result, gist.field(resultField), side == rules.Blue, side == rules.Red) {
		return false
	}
	if f.Player == "" && f.Opponent == "" {
		return true
	}
	seats := gist.seats()
	sits := func(key string, side rules.Side) bool { return key == "" || x.keyOf(seats[side]) == key }
	// In a round between two people who gave no names, both seats count as the viewer's. It is nobody's in particular.
	unsaid := x.viewer.Sits(seats[rules.Blue]) && x.viewer.Sits(seats[rules.Red])
	return !unsaid && sits(f.Player, side) && sits(f.Opponent, side.Other())
}

// movesFrom yields each game that came to a position, by any order of moves, with the move that it made there.
func (x Index) movesFrom(pos rules.Position, f Filter) iter.Seq2[hit, rules.Move] {
	mirror := pos.Mirror()
	side := f.side(pos.Turn())
	folded := !f.Apart && pos == mirror
	if f.Apart {
		mirror = pos
	}
	return func(yield func(hit, rules.Move) bool) {
		for _, gist := range x.gists {
			m, ply := gist.moveFrom(pos, mirror)
			if folded && m.From.File() >= 4 {
				m = m.Mirror()
			}
			if ply == 0 || !x.passes(gist, f, side) {
				continue
			}
			if !yield(hit{gist, ply}, m) {
				return
			}
		}
	}
}

// Openings returns the moves played from a position. The most played comes first.
func (x Index) Openings(pos rules.Position, f Filter) []Opening {
	counts := map[rules.Move]Opening{}
	for game, m := range x.movesFrom(pos, f) {
		count := counts[m]
		count.Games++
		switch game.field(resultField) {
		case notation.BlueWon.String():
			count.BlueWins++
		case notation.RedWon.String():
			count.RedWins++
		}
		counts[m] = count
	}
	var openings []Opening
	// Going by the legal moves leaves out whatever a damaged gist says.
	for _, m := range pos.Moves() {
		if opening, played := counts[m]; played {
			opening.Move = m
			opening.Mirrored = !f.Apart && pos == pos.Mirror()
			openings = append(openings, opening)
		}
	}
	slices.SortStableFunc(openings, func(a, b Opening) int { return b.Games - a.Games })
	return openings
}

func (x Index) behindLine(line Line) Found {
	pos, err := notation.ParseFEN(line.FEN)
	wanted, _ := notation.ParseMove(line.Move)
	if err != nil || !slices.Contains(pos.Moves(), wanted) {
		return Found{About: new(message.New("insights.figure-gone", nil))}
	}
	found := Found{About: new(message.New("games.found.line", message.Values{"move": notation.MoveText(pos, wanted)}))}
	for game, m := range x.movesFrom(pos, line.Filter) {
		if m == wanted {
			found.hits = append(found.hits, game)
		}
	}
	return found
}

// moveFrom returns the game's move in a position, turned round if the game had the mirror image,
// and its ply, or 0 if the game did not go on from there. The moves were checked when stored, so it only shifts bits.
func (g *gist) moveFrom(pos, mirror rules.Position) (rules.Move, int) {
	// own has the pieces of the side whose turn it is.
	turn := g.start.Turn()
	own := g.start.Pieces(turn)
	enemy := g.start.Pieces(turn.Other())
	wanted := pos.Pieces(pos.Turn())
	wantedMirror := mirror.Pieces(pos.Turn())
	packed := g.field(movesField)
	for ply := 1; 2*ply <= len(packed); ply++ {
		m := unpackMove(packed[2*(ply-1):])
		if (own == wanted || own == wantedMirror) && turn == pos.Turn() {
			if own == wanted && enemy == pos.Pieces(turn.Other()) {
				return m, ply
			}
			if own == wantedMirror && enemy == mirror.Pieces(turn.Other()) {
				return m.Mirror(), ply
			}
		}
		moved := own ^ (1<<m.From | 1<<m.To)
		own = enemy &^ (1 << m.To)
		enemy = moved
		turn = turn.Other()
	}
	return rules.Move{}, 0
}
