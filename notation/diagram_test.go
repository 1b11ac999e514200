package notation_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// drawing is a way to draw a board.
type drawing struct {
	blue, red, empty, between string
	left, right, files, ruled bool
	turned                    bool // seen from Red's side, which only labels can tell
}

func (d drawing) of(pos rules.Position) string {
	var lines []string
	rule := " +" + strings.Repeat("---+", 8)
	order := func(cells []string) []string {
		if d.turned {
			slices.Reverse(cells)
		}
		return cells
	}
	for rank := 7; rank >= 0; rank-- {
		cells := slices.Repeat([]string{d.empty}, 8)
		for file := range cells {
			square, _ := rules.SquareAt(file, rank)
			if side, ok := pos.At(square); ok {
				cells[file] = [...]string{d.blue, d.red}[side]
			}
		}
		line := d.between + strings.Join(order(cells), d.between) + d.between
		if d.left {
			line = fmt.Sprint(rank+1) + line
		}
		if d.right {
			line += fmt.Sprint(rank + 1)
		}
		lines = append(lines, line)
		if d.ruled {
			lines = append(lines, rule)
		}
	}
	lines = order(lines)
	if d.files {
		lines = append(lines, "  "+strings.Join(order(strings.Split("abcdefgh", "")), " "))
	}
	return strings.Join(lines, "\n") + "\n"
}

func played(moves []rules.Move) rules.Position {
	game, _ := notation.NewGame(rules.Start(), moves)
	end, _ := game.End()
	return end
}

func TestDiagramsReadAsTheirPosition(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		pos := played(drawMoves(t))
		letters := rapid.SampledFrom([]string{"w b", "W B", "P p", "X O", "x o", "B R", "♙ ♟"}).Draw(t, "letters")
		d := drawing{
			between: rapid.SampledFrom([]string{"", " ", " | ", "│"}).Draw(t, "between"),
			empty:   rapid.SampledFrom([]string{".", "-", "_", "·", " "}).Draw(t, "empty"),
			left:    rapid.Bool().Draw(t, "left"), right: rapid.Bool().Draw(t, "right"),
			files: rapid.Bool().Draw(t, "files"), ruled: rapid.Bool().Draw(t, "ruled"),
		}
		d.blue, d.red, _ = strings.Cut(letters, " ")
		d.turned = d.files && (d.left || d.right) && rapid.Bool().Draw(t, "turned")
		if d.empty == " " && strings.TrimSpace(d.between) == "" {
			d.empty = "."
		}
		text := fmt.Sprintf("%s%v to move", d.of(pos), pos.Turn())
		want := fmt.Sprintf(`[game 1, line 1: "%s" was taken as Blue, who moves towards rank 8, and "%s" as Red, with %v to move]`, d.blue, d.red, pos.Turn())
		if game, err := notation.ParseGame(text); err != nil || game.Start != pos || fmt.Sprint(game.Notices) != want {
			t.Fatalf("%s\nread as %s, %v, %v", text, notation.FEN(game.Start), game.Notices, err)
		}
	})
}

const afterA3 = "pppppppp/pppppppp/8/8/8/P7/1PPPPPPP/PPPPPPPP"

var (
	blueHasMoved = played([]rules.Move{{From: 8, To: 16}})
	plainDrawing = drawing{blue: "w", red: "b", empty: "."}
	engineBoard  = drawing{blue: "P", red: "p", empty: " ", between: " | ", ruled: true}.of(blueHasMoved)
)

var positions = map[string]struct{ fen, told string }{
	plainDrawing.of(blueHasMoved):                                          {afterA3 + " w", `"w" was taken as Blue, who moves towards rank 8, and "b" as Red, with Blue to move`},
	"Black to play\n" + plainDrawing.of(blueHasMoved):                      {afterA3 + " b", "with Red to move"},
	"[-------\n" + plainDrawing.of(blueHasMoved) + "Turn: b":               {afterA3 + " b", "with Red to move"},
	drawing{blue: "O", red: "X", empty: "."}.of(blueHasMoved) + "X's turn": {afterA3 + " b", `"O" was taken as Blue, who moves towards rank 8, and "X" as Red, with Red to move`},
	strings.Replace(engineBoard, "\n", "8 *\n", 1) + "\nFen: " + afterA3 + " b - - 1 1\nSfen: " + afterA3 + " w - 2\nKey: A2B3\nCheckers: \n": {afterA3 + " b", ""},
	"OOOOOOOO/OOOOOOOO/8/8/8/X7/1XXXXXXX/XXXXXXXX B":                            {afterA3 + " b", `"X" was taken as Blue, who moves towards rank 8, and "O" as Red, with Red to move`},
	"[FEN \"O7/1O6/2O5/3O4/4X3/5X2/6X1/7X O\"]":                                 {"p7/1p6/2p5/3p4/4P3/5P2/6P1/7P b", "with Red to move"},
	"O7/1O6/2O5/3O4/4X3/5X2/6X1/7X W":                                           {"p7/1p6/2p5/3p4/4P3/5P2/6P1/7P w", "with Blue to move"},
	drawing{blue: "o", red: "x", empty: "."}.of(blueHasMoved) + "Black's turn":  {afterA3 + " b", "with Red to move"},
	drawing{blue: "o", red: "x", empty: "."}.of(blueHasMoved) + "White to move": {afterA3 + " w", "with Blue to move"},
	drawing{blue: "b", red: "w", empty: "."}.of(blueHasMoved) + "White to move": {afterA3 + " b", "with Red to move"},
	drawing{blue: "b", red: "w", empty: "."}.of(blueHasMoved) + "Red to move":   {afterA3 + " b", "with Red to move"},
	"########\n" + plainDrawing.of(blueHasMoved) + "########":                   {afterA3 + " w", "with Blue to move"},
	afterA3 + "\nRed to move":                                                   {afterA3 + " b", ""},
}

func TestPositions(t *testing.T) {
	for text, want := range positions {
		game := mustParse(t, text)
		told := strings.Trim(fmt.Sprint(game.Notices), "[]")
		if notation.FEN(game.Start) != want.fen+" - - 0 1" || !strings.HasSuffix(told, want.told) || (told == "") != (want.told == "") {
			t.Errorf("%s\nread as %s, told %q", text, notation.FEN(game.Start), told)
		}
	}
}

func TestEachDiagramKeepsItsOwnTurn(t *testing.T) {
	fill := strings.NewReplacer("D", plainDrawing.of(blueHasMoved), "R", "Red to move\n", "B", "Blue to move\n", " ", "\n")
	for layout, want := range map[string]string{
		"DRDB": "[Red Blue]", "DR DB": "[Red Blue]", "D R D B": "[Red Blue]",
		"RDBD": "[Red Blue]", "BD RD": "[Blue Red]", "B D R D": "[Blue Red]", "D RD": "[Blue Red]",
	} {
		games, faults := readAll(fill.Replace(layout))
		var turns []rules.Side
		for _, game := range games {
			turns = append(turns, game.Start.Turn())
		}
		if fmt.Sprint(turns) != want {
			t.Errorf("%s: got %v and %q, want %s", layout, turns, faults, want)
		}
	}
}

func TestALogMayDrawTheBoardAfterEachMove(t *testing.T) {
	moves := mustParse(t, sample).Moves()
	log := plainDrawing.of(rules.Start())
	for i, m := range moves {
		log += fmt.Sprintf("\n%v: %v\n%s", rules.Side(i%2), m, plainDrawing.of(played(moves[:i+1])))
	}
	games, faults := readAll(log + "\n" + plainDrawing.of(blueHasMoved) + "b3")
	if len(games) != 2 || faults != nil || movesOf(games[0]) != sample || movesOf(games[1]) != "b2b3" {
		t.Errorf("got %d games and %q", len(games), faults)
	}
}

var badPositions = map[string]string{
	"bbbbb\nbbbbb\n.....\nwwwww\nwwwww":                                                 "the board is 5×5",
	strings.Replace(plainDrawing.of(blueHasMoved), "..", ".", 1):                        "row 6 has 7 squares",
	strings.Replace(plainDrawing.of(blueHasMoved), "..", ".X", 1):                       "two kinds of piece",
	strings.Replace(plainDrawing.of(blueHasMoved), "..", ".w", 1):                       "more than 16",
	drawing{blue: "o", red: "@", empty: ".", between: " ", left: true}.of(blueHasMoved): "two kinds of piece",
	drawing{blue: "#", red: "@", empty: "."}.of(blueHasMoved):                           "two kinds of piece",
	engineBoard + "Fen: " + startFEN:                                                    "two different start positions",
}

func TestBadPositions(t *testing.T) { checkRefusals(t, badPositions) }
