package notation_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func abstractPlayRecord(game, id, moves string) string {
	return `{
  "header": {
    "game": ` + game + `, "site": {"name": "Abstract Play", "gameid": ` + id + `},
    "date-start": "2024-03-01T10:00:00.000Z", "unrated": true,
    "players": [{"name": "Ann", "userid": "1", "result": 0}, {"name": "Bo", "result": 1}]
  },
  "moves": [` + moves + `]
}`
}

const plainBreakthrough = `{"name": "Breakthrough", "variants": []}`

func TestAbstractPlay(t *testing.T) {
	const tags = "Site=https://play.abstractplay.com/move/breakthrough/1/42 Date=2024.03.01 White=Ann Black=Bo "
	records := []string{
		abstractPlayRecord(plainBreakthrough, `42`, `["a2-a3", {"move": "h7-g6", "result": [{"type": "move"}]}], ["resign", null]`),
		abstractPlayRecord(plainBreakthrough, `"breakthrough#42"`, `["b2-b3", "resign"]`),
		abstractPlayRecord(plainBreakthrough, `"42#breakthrough:"`, `["c2-c3", "c7-c6"], ["timeout"]`),
	}
	want := []string{
		tags + "1. a2-a3 h7-g6 {Blue resigns} 0-1",
		tags + "1. b2-b3 {Blue resigns} 0-1",
		tags + "Termination=Time forfeit 1. c2-c3 c7-c6 0-1",
	}
	for _, text := range []string{"[" + strings.Join(records, ",\n") + "]\n", strings.Join(records, "\n")} {
		if got, told := readSummaries(text); !slices.Equal(got, want) || told != nil {
			t.Errorf("got %q, told %q", got, told)
		}
	}
	if id := mustParse(t, records[2]).SiteID(); id != "abstractplay:42" {
		t.Errorf("the site's ID is %q", id)
	}
	cut := "[" + records[0] + ",\n" + records[1][:100]
	if got, told := readSummaries(cut); len(got) != 1 || !slices.Equal(told, []string{"game 2, line 9: the JSON is damaged or cut short"}) {
		t.Errorf("a list that is cut short gave %q, told %q", got, told)
	}
}

// ludiiTrial is laid out as Ludii saves one.
func ludiiTrial(options string, moves []rules.Move, ending string) string {
	text := "game=../lud/board/race/reach/Breakthrough.lud\nSTART GAME OPTIONS\n" + options + "END GAME OPTIONS\nRNG internal state=1,-2\n"
	for side := range rules.Side(2) {
		for square := range rules.Start().Pieces(side).All() {
			text += fmt.Sprintf("Move=[Move:mover=0,from=%d,to=%[1]d,actions=[Add:type=Cell,to=%[1]d,what=%d]]\n", square, side+1)
		}
	}
	for ply, m := range moves {
		text += fmt.Sprintf("Move=[Move:mover=%d,from=%d,to=%d,actions=[Move:typeFrom=Cell,from=%[2]d,typeTo=Cell,to=%[3]d,decision=true]]\n", ply%2+1, m.From, m.To)
	}
	return text + ending + "LEGAL MOVES LIST SIZE = 22\nnumInitialPlacementMoves=32\nrankings=0.0,0.0,0.0\nSANDBOX=false\nLUDII_VERSION=1.3.0\n"
}

// allCaptured is a game in which Red walks into every capture.
const allCaptured = "h2h3 f7f6 h1h2 f6e5 c2b3 e5e4 b1c2 e4f3 g2f3 h7h6 f1g2 h6g5 e2e3 g5h4 d1e2 h4g3 h2g3 d7e6 g1h2 e6e5 e2d3 e5d4 " +
	"e3d4 e7f6 e1e2 f6e5 d4e5 c7b6 b2c3 b6a5 a1b2 a5b4 c3b4 a7b6 b2c3 b6a5 b4a5 g7g6 c1b2 g6g5 b2a3 g5f4 g3f4 b8a7 " +
	"d2e3 a7a6 g2g3 b7c6 g3h4 c6d5 f2g3 d5e4 d3e4 a6b5 e2d3 b5a4 b3a4 f8e7 a2b3 e7f6 e5f6 d8d7 c3d4 d7c6 c2c3 c6b5 " +
	"a4b5 h8h7 a3a4 g8f7 g3g4 a8b7 h2g3 h7g6 b3b4 g6h5 g4h5 b7a6 b5a6 f7e6 g3g4 e6d5 e4d5 e8e7 f6e7 c8b7 a6b7"

func capturingEverything() []rules.Move {
	game, _ := notation.ParseGame(allCaptured)
	return game.Moves()
}

var ludiiPlayedOn = ludiiTrial("", capturingEverything(), "Move=[Move:mover=2,actions=[Pass:decision=true]]\n")

func TestLudii(t *testing.T) {
	moves := mustParse(t, sample).Moves()
	text := ludiiTrial("Board/Square\nBoard Size/8x8\n", moves, "winner=2\n") +
		ludiiTrial("", moves[:1], "Move=[Move:mover=2,actions=[Forfeit:player=P2,decision=true]]\n") + "\n1. b3"
	want := []string{golem + " 0-1", "1. c2-d3 {Red resigns} 1-0", "1. b2-b3 *"}
	if got, told := readSummaries(text); !slices.Equal(got, want) || told != nil {
		t.Errorf("got %q, told %q", got, told)
	}
	game := mustParse(t, ludiiPlayedOn)
	if movesOf(game) != allCaptured || game.Result != notation.BlueWon || !strings.Contains(fmt.Sprint(game.Notices), "were left out") {
		t.Errorf("got %v, told %v", game.Moves(), game.Notices)
	}
}

var badRecords = map[string]string{
	abstractPlayRecord(`{"name": "Breakthrough", "variants": ["Bombardment"]}`, "1", ""): `a game of "Bombardment"`,
	abstractPlayRecord(`{"name": "Amazons"}`, "1", ""):                                   `a game of "Amazons"`,
	abstractPlayRecord(plainBreakthrough, "1", `["a2-a3",`+"\n"+`"a7-a5"]`):              "line 8, move 1, Red, a7-a5: pieces move one square",
	abstractPlayRecord(plainBreakthrough, "1", `[{"from": "a2"}]`):                       "write two squares",
	abstractPlayRecord(plainBreakthrough, "1", `["a2-a3"]`)[:200]:                        "damaged or cut short",
	ludiiTrial("Board Size/6x6\n", nil, ""):                                              "line 3: the board is 6×6",
	ludiiTrial("Board/Hexagon\n", nil, ""):                                               "square 8×8 board",
	strings.ReplaceAll(ludiiTrial("", nil, ""), "=63,", "=35,"):                          "usual position",
	ludiiTrial("", []rules.Move{{From: 8, To: 24}}, ""):                                  "line 37, move 1, Blue, a2a4: pieces move one square",
	"Move=[Move:mover=1,from=8,to=1":                                                     "not a move from one square to another",
	"game=Knightthrough.lud":                                                             `a game of "Knightthrough"`,
	"(;W[agaf][abac])":                                                                   "SGF moves look like",
	"(;W[agaf])B[abac])":                                                                 "one ) too many",
	"(;W[agaf] oops)":                                                                    `"oops)" is not SGF`,
	"(;W[agaf];IP[" + raceFEN + "])":                                                     "must come before the moves",
}

func TestBadRecords(t *testing.T) { checkRefusals(t, badRecords) }

var otherFiles = map[string]string{
	"PK\x03\x04 1. a2-a3":                      "a zip or another packed file",
	"\x1f\x8b\x08 1. a2-a3":                    "a zip or another packed file",
	asUTF16(golem, 0):                          "not a plain text file",
	"\x89PNG\r\n":                              "not a plain text file",
	"%PDF-1.7\n1 0 obj\n(a2-a3) Tj\n1 0 obj":   "this is a PDF",
	"\n<!DOCTYPE html>\n1. a2-a3\n1. b2-b3":    "a web page",
	asUTF16("\ufeff<p>1. a2-a3</p>", 0):        "a web page",
	"{\n\"moves\": [\n\"a2a3\",\n\"a7a6\"]\n}": "this JSON is not a game record",
	"{\"a\": 1}\n{\"a\": 2}":                   "this JSON is not a game record",
	`[["a2a3", "a7a6"]]`:                       "this JSON is not a game record",
	"Date: 1 May\nDear diary":                  "no game was found in the text",
	"\n# a2a3 a7a6":                            `no game was found: on line 2, "a2a3" looks like a move`,
	"1. Eggs\n2. Milk\n\n1. Mix\n2. Bake":      "nothing in this text reads as a game of Breakthrough; the first fault is in game 1, line 1",
	strings.Repeat("1. e4 e5 2. Nf3\n", 9):     "game 1, line 1: this looks like a game of chess",
}

func TestOtherFilesGetOneRefusal(t *testing.T) { checkRefusals(t, otherFiles) }
