package notation_test

import (
	"strings"
	"testing"
)

var refusals = map[string]string{
	"1. d3 d6 2. d4 d5\n3. d4xd5":           "game 1, line 2, move 3, Blue, d4xd5: pieces capture only diagonally",
	"1. d3 d6 2. d4 d5 3. d5":               "move 3, Blue, d5: pieces capture only diagonally",
	"1. e2-e4":                              "move 1, Blue, e2-e4: pieces move one square",
	"1. e4":                                 "e4: no Blue piece can make this move",
	"1. a3 h6 2. a3-a2":                     "move 2, Blue, a3-a2: pieces never move backward",
	"1. a3 (1. b3 b7-b5)":                   "move 1, Red, b7-b5",
	"1. Pb3":                                "Pb3: the piece could come from a2, b2 or c2",
	"7p/8/8/8/8/P1P5/8/8 w b4":              "b4: the piece could come from a3 or c3",
	raceFEN + " w - - 0 30 b8 g2":           "move 30, Red, g2: the round was already won by Blue at move 30",
	"P7/8/8/8/8/8/7p/8 b h1":                "already won by Blue in its start position",
	"1. e4 e5 2. Nf3":                       "looks like a game of chess",
	"1. Nf3":                                "looks like a game of chess",
	"[Variant \"Chess960\"] a3":             "looks like a game of chess",
	"rnbqkbnr/pppppppp/8/8/8/8/8/K7 w KQkq": "looks like a game of chess",
	"[Variant \"shogi\"] a3":                `a game of "shogi"`,
	"ppppp/ppppp/5/PPPPP/PPPPP w - - 0 1":   "the board is 5×5, and only 8×8 is played",
	"(;GM[41]SZ[5])":                        "the board is 5×5",
	"trmph.com/breakthrough/board#6,a2a3":   "the board is 6×6",
	"P7/8/8/8/8/8/8/7p w - - 0 1":           "both sides have a piece on the far row",
	"[FEN \"" + startFEN + "\"] a7a6 a2a3":  "a7a6: that piece belongs to the other side",
	"[FEN \"" + raceFEN + "\"] " + startFEN: "two different start positions",
	"a7a6\nh2h3\na6a5\nh3h4\na5a3\nh4h5":    "line 5, move 3, Blue, a5a3: pieces move one square",
	"a2a3\nh7h6\na3a4\nh6h5\na4a6\nh5h4":    "line 5, move 3, Blue, a4a6",
	"a2-b9\n2. b3":                          "a2-b9: this is not a move",
	"I played a2-a3\nh7-h6":                 "line 1, move 1, Blue, I played: this is not a move",
	"White: a2-a9\nBlack: a7-a6":            "line 1, move 1, Blue, a2-a9: this is not a move",
	"1. a3 a6 better: b3":                   "better:: this is not a move",
	"1,a2-a3,7a6":                           "7a6: this is not a move",
	"1. a3 oops 2. b3":                      "move 1, Red, oops: this is not a move",
	"1. a3 a6\noops\n2. b3":                 "line 2, move 2, Blue, oops: this is not a move",
	"1. a3 a6\n2. oops":                     "oops: this is not a move",
	"1. a3 boom\x1bc":                       "boom: this is not a move",
	"a2a3a7a6b2":                            "a7a6b2: this is not a move",
	"1. a3 a6\n3. c3 c6":                    "line 2, move 2, Blue, 3: the move number 3 is out of order",
	"1. a3 a6\n3. c3 c6\n4. d3 d6\n5. e3":   "the move number 3 is out of order",
	"3. c3 c6\n2. b3 b6\n1. a3 a6":          "line 1, move 1, Blue, 3: the move number 3 is out of order",
	"1,a3,a6,3,a5,h5\n2,a4,h6,4,b3,b6":      "line 1, move 2, Blue, 3: the move number 3 is out of order",
	"1. a3 a6 3. c3 c6 2. b3 b6 4. d3":      "the move number 3 is out of order",
	"1. a3\n2. a6\n3. b3\n5. b6":            "line 4, move 2, Red, 5: the move number 5 is out of order",
	"Zug 1: a3 a6\nZug 4: b3 b6":            "the move number 4 is out of order",
	"1. a3 a6\n\u04412-\u04413":             "line 2, move 2, Blue, \u04412-\u04413: \"\u0441\" is from another alphabet",
	"1. a2 a3 a7 a6 2. a3 a5":               "move 2, Blue, a3 a5: pieces move one square",
	"1. a3 resign 2. b3":                    "b3: the game has already ended",
	"1. a3 {oops\n2. b3":                    "line 1: a comment opens with { and is never closed",
	"1. a3\n(1. b3 b6\n":                    "line 2: a variation opens with ( and is never closed",
	"1. a3 ) a6":                            "there is a ) with no ( before it",
	"(1. b3) 1. a3":                         "a variation must follow the move",
	"[White \"Ann\n1. a3":                   "line 1: a tag must look like",
	"(;GM[1];B[dd])":                        "another game",
	"(;FF[4]\n;W[agae])":                    "line 2, move 1, Blue, W[agae]: pieces move one square",
	"(;B[agaf])":                            "it is not Red's turn",
	"(;W[ag])":                              "SGF moves look like",
	"(;AW[aa];W[agaf])":                     "cannot be read",
	"(;W[agaf];B[ab":                        "SGF moves look like",
	"(;W[agaf]":                             "cut short",
	"(;W[agaf]);B[abac])":                   "one ) too many",
	"":                                      "nothing to read",
	"Dear diary,\nit rained.":               `no game was found in the text that starts "Dear diary,"`,
	"PK\x03\x04" + strings.Repeat("\x00", 20) + "a2a3": "not a plain text file",
	`{\rtf1 1. a2-a3}`: "not a plain text file",
}

func TestRefusals(t *testing.T) { checkRefusals(t, refusals) }

func checkRefusals(t *testing.T, refusals map[string]string) {
	t.Helper()
	for text, want := range refusals {
		if games, faults := readAll(text); len(games) > 0 || len(faults) != 1 || !strings.Contains(faults[0], want) {
			t.Errorf("%q: got %d games and %q, want %q", text, len(games), faults, want)
		}
	}
}

func TestABadGameSparesTheOthers(t *testing.T) {
	tagged := func(moves string) string { return "[Event \"x\"]\n" + moves + "\n\n" }
	for text, want := range map[string]string{
		tagged("a3 *") + tagged("1. a3 h7-h5 *") + tagged("b3 *"):      "game 2, line 5, move 1, Red, h7-h5",
		tagged("a3") + tagged("a3 {open") + tagged("b3 {closed}"):      "game 2, line 5: a comment",
		tagged("a3") + tagged("a3 (b3") + tagged("b3"):                 "game 2, line 5: a variation",
		tagged("a3") + tagged("a3 [oops a6") + tagged("b3"):            "game 2, line 5: a tag",
		"a2a3 a7a6\na2a3 a7a5\nb2b3":                                   "game 2, line 2, move 1, Red, a7a5",
		"1. a3\n1. a4\n1. b3":                                          "game 2, line 2",
		"(;FF[4];W[agaf])\n(;FF[4];W[agaf]\n(;FF[4];W[bgbf])":          "game 2, line 3: the SGF is cut short",
		startFEN + "\n8/8/8/8/8/8/8/p8 w\n" + raceFEN + " b - - 0 1\n": "game 2, line 2: row 1 has 9 squares",
	} {
		if games, faults := readAll(text); len(games) != 2 || len(faults) != 1 || !strings.Contains(faults[0], want) {
			t.Errorf("%q: got %d games and %q, want %q", text, len(games), faults, want)
		}
	}
}
