package notation

import (
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// Game is the record of one round.
type Game struct {
	// Tags are the headers, such as White, Black and Date, in order. Result,
	// Variant, SetUp and FEN are not among them: the fields below hold those.
	Tags []Tag
	// Start is the position before the first move.
	Start rules.Position
	// FirstNumber is the number of the first move. Zero stands for 1.
	FirstNumber int
	// Line is the moves played.
	Line
	Result Result
	// Resigned reports that the loser gave up.
	Resigned bool
	// Flipped reports that the source had the first player on ranks 7 and 8, as
	// OpenSpiel does, and that [Read] turned the ranks over. It is not written.
	Flipped bool
	// Notices are what [Read] has to tell about how it read the game, flipped
	// ranks among them. They are not written.
	Notices []Notice
}

// Tag is one header of a game.
type Tag struct {
	Name, Value string
}

// Line is a run of moves: those of a game, or a variation.
type Line struct {
	// Comment stands before the first move.
	Comment string
	Steps   []Step
}

// Step is a move with its annotations.
type Step struct {
	Move  rules.Move
	Marks []Mark
	// Comment stands after the move.
	Comment string
	// Variations are lines that could be played instead of this move.
	Variations []Line
}

// Mark is an annotation mark, numbered as in PGN: 1 to 6 are !, ?, !!, ??, !? and ?!.
type Mark uint8

// Result says who won.
type Result uint8

// The results. There are no draws.
const (
	Unfinished Result = iota
	BlueWon
	RedWon
)

// String returns the result as PGN writes it: "*", "1-0" or "0-1".
func (r Result) String() string {
	switch r {
	case BlueWon:
		return "1-0"
	case RedWon:
		return "0-1"
	default:
		return "*"
	}
}

// WinFor returns the result of a game that the side won.
func WinFor(side rules.Side) Result { return BlueWon + Result(side) }

// NewGame returns the record of some moves, with its result if they win the
// round. For an illegal move it returns a [rules.MoveError].
func NewGame(start rules.Position, moves []rules.Move, tags ...Tag) (Game, error) {
	game := Game{Tags: tags, Start: start}
	for _, m := range moves {
		game.Steps = append(game.Steps, Step{Move: m})
	}
	end, err := game.End()
	if err != nil {
		return Game{}, err
	}
	if outcome, over := end.Outcome(); over {
		game.Result = WinFor(outcome.Winner)
	}
	return game, nil
}

// Tag returns the value of the first tag with this name in any letter case, or "".
func (g Game) Tag(name string) string {
	for _, tag := range g.Tags {
		if strings.EqualFold(tag.Name, name) {
			return tag.Value
		}
	}
	return ""
}

// End returns the position after the last move. Games from [Read] and [NewGame]
// give no error; one with an illegal move gives a [rules.MoveError].
func (g Game) End() (pos rules.Position, err error) {
	pos = g.Start
	for i := 0; i < len(g.Steps) && err == nil; i++ {
		pos, err = pos.Play(g.Steps[i].Move)
	}
	return pos, err
}

// Moves returns the line's own moves, without those of its variations.
func (l Line) Moves() []rules.Move {
	moves := make([]rules.Move, len(l.Steps))
	for i := range l.Steps {
		moves[i] = l.Steps[i].Move
	}
	return moves
}

// SiteID names the site where the game was played and the site's own ID for it,
// such as "playstrategy:aB3dE5fG". It is the same in every format that the site
// exports, and while the game goes on. It is "" unless a Site or Link tag gives
// one game's address; Little Golem's exports give none.
func (g Game) SiteID() string {
	for _, tag := range g.Tags {
		if !isOneOf(tag.Name, "Site", "Link") {
			continue
		}
		for address := range strings.FieldsSeq(tag.Value) {
			if id := siteID(address); id != "" {
				return id
			}
		}
	}
	return ""
}

func siteID(address string) string {
	if _, rest, found := strings.Cut(address, "://"); found {
		address = rest
	}
	host, path, _ := strings.Cut(address, "/")
	path, _, _ = strings.Cut(path, "#")
	path, query, _ := strings.Cut(path, "?")
	parts := strings.Split(strings.TrimSuffix(path, "/"), "/")
	switch strings.TrimPrefix(strings.ToLower(host), "www.") {
	case "playstrategy.org":
		return playStrategyID(parts)
	case "littlegolem.net":
		for field := range strings.SplitSeq(query, "&") {
			if id, ok := strings.CutPrefix(field, "gid="); ok && id != "" && digitsLength(id) == len(id) {
				return "littlegolem:" + id
			}
		}
	case "play.abstractplay.com":
		if len(parts) == 4 && parts[0] == "move" && parts[3] != "" {
			return "abstractplay:" + parts[3]
		}
	}
	return ""
}

// playStrategyID takes "ID" or "ID/p2". An ID is eight letters and digits, as
// the names of a few of the site's pages are too.
func playStrategyID(path []string) string {
	id := path[0]
	if len(id) != 8 || tagName(id) != id || isOneOf(id, "analysis", "training", "practice", "streamer", "insights", "variants") ||
		len(path) > 1 && !isOneOf(path[1], "p1", "p2", "white", "black") {
		return ""
	}
	return "playstrategy:" + id
}
