package notation

import (
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// ludii is a trial of the Ludii system, saved as text. It numbers squares as
// package rules does, and its first player is Blue.
type ludii struct{}

const (
	ludiiGame       = "game="
	ludiiMove       = "Move=[Move:"
	ludiiOptions    = "START GAME OPTIONS"
	ludiiOptionsEnd = "END GAME OPTIONS"
)

func (ludii) starts(text string) bool {
	if !strings.HasPrefix(text, ludiiGame) {
		return hasAnyPrefix(text, ludiiMove, ludiiOptions)
	}
	name, rest, _ := strings.Cut(sampleOf(text), "\n")
	return strings.HasSuffix(strings.TrimSpace(name), ".lud") || hasAnyPrefix(skipSpace(rest), ludiiMove, ludiiOptions, "RNG ")
}

func (f ludii) cut(games *index, from int) (int, error) {
	end, inOptions := from, false
	for whole := range strings.Lines(games.text[from:]) {
		line := strings.TrimSpace(whole)
		if end > from && (strings.HasPrefix(line, ludiiGame) || !inOptions && !isLudiiLine(line)) {
			break
		}
		inOptions = line == ludiiOptions || inOptions && line != ludiiOptionsEnd
		end += len(whole)
	}
	return end, games.add(f, from, end)
}

func isLudiiLine(line string) bool {
	name, _, assigns := strings.Cut(line, "=")
	return line == "" || assigns && tagName(name) == name && lettersLength(name) > 2 ||
		hasAnyPrefix(line, ludiiOptions, "RNG ", "LEGAL MOVES", "NEW LEGAL", "END LEGAL", "[Move:")
}

// ludiiTrial is a trial that is being read.
type ludiiTrial struct {
	game   Game
	main   lineBuilder
	claims claims
	placed [2]rules.SquareSet
}

func (ludii) read(text string, line int) (Game, *GameError) {
	trial := ludiiTrial{game: Game{Start: rules.Start()}}
	trial.main.cursor = startOf(&trial.game)
	for entry := range strings.Lines(text) {
		entry = strings.TrimSpace(entry)
		if strings.HasPrefix(entry, "Move=") {
			if fault := trial.move(entry, line); fault != nil {
				return Game{}, fault
			}
		} else if err := trial.header(entry); err != nil {
			return Game{}, faultAt(line, err)
		}
		line++
	}
	if !trial.startsAsUsual() {
		return Game{}, faultAt(line-1, errLudiiStart)
	}
	trial.claims.settle(&trial.game, &trial.main)
	return trial.game, nil
}

func (t *ludiiTrial) header(entry string) error {
	if path, ok := strings.CutPrefix(entry, ludiiGame); ok {
		if name := strings.TrimSuffix(path[strings.LastIndexAny(path, `/\`)+1:], ".lud"); !isOneOf(name, "breakthrough") {
			return errOtherGame.about(name)
		}
	} else if size, ok := strings.CutPrefix(entry, "Board Size/"); ok && size != "8x8" {
		width, height, _ := strings.Cut(size, "x")
		return wrongSize(excerpt(width), excerpt(height))
	} else if strings.HasPrefix(entry, "Board/") && entry != "Board/Square" {
		return errLudiiStart
	} else if entry == "winner=1" || entry == "winner=2" {
		t.claims.tag = WinFor(rules.Side(entry[len(entry)-1] - '1'))
	}
	return nil
}

// startsAsUsual is the only check of the board's size in a trial that lists no options.
func (t *ludiiTrial) startsAsUsual() bool {
	usual := [2]rules.SquareSet{t.game.Start.Pieces(rules.Blue), t.game.Start.Pieces(rules.Red)}
	return t.placed == usual || t.placed == [2]rules.SquareSet{}
}

func (t *ludiiTrial) move(entry string, line int) *GameError {
	mover := ludiiNumber(entry, "mover")
	from := ludiiNumber(entry, "from")
	to := ludiiNumber(entry, "to")
	outcome, over := t.main.pos.Outcome()
	onBoard := to >= 0 && to < boardSize*boardSize
	switch piece := ludiiNumber(entry, "what"); {
	case mover == 0 && onBoard && (piece == 1 || piece == 2) && len(t.main.Steps) == 0:
		t.placed[piece-1] = t.placed[piece-1].With(rules.Square(to))
		return nil
	case mover == 0 || !t.startsAsUsual():
		return faultAt(line, errLudiiStart)
	case over && outcome.By == rules.CapturedAll: // In Ludii the winner still walks to the far row.
		if t.game.Notices == nil {
			t.game.notice(line, noticePlayedOn)
		}
		return nil
	case strings.Contains(entry, "[Forfeit:player=P1"):
		t.claims.resignation = RedWon
		return nil
	case strings.Contains(entry, "[Forfeit:player=P2"):
		t.claims.resignation = BlueWon
		return nil
	case !onBoard || from < 0 || from >= boardSize*boardSize:
		return t.main.fault(line, entry, errLudiiMove)
	}
	m := rules.Move{From: rules.Square(from), To: rules.Square(to)}
	if err := t.main.addMove(fullSpelling(m), 0); err != nil {
		return t.main.fault(line, m.String(), err)
	}
	return nil
}

// ludiiNumber returns the first value with this name in a move, or -1.
func ludiiNumber(entry, name string) int {
	_, rest, _ := strings.Cut(entry, name+"=")
	digits := digitsLength(rest)
	if number, err := strconv.Atoi(rest[:digits]); err == nil && digits < len(rest) { // A number that ends the entry may be cut short.
		return number
	}
	return -1
}
