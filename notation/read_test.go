package notation_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	sample   = "c2d3 e7e6 d3d4 e6e5 d4e5 f7f6"
	startFEN = "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1"
	raceFEN  = "8/1P6/8/8/8/6p1/8/8"
)

func readAll(text string) (games []notation.Game, faults []string) {
	file, err := notation.Read(strings.NewReader(text))
	if err != nil {
		return nil, []string{err.Error()}
	}
	for i := range file.Len() {
		if game, err := file.Game(i); err != nil {
			faults = append(faults, err.Error())
		} else {
			games = append(games, game)
		}
	}
	return games, faults
}

func mustParse(t *testing.T, text string) notation.Game {
	t.Helper()
	game, err := notation.ParseGame(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return game
}

func movesOf(game notation.Game) string { return strings.Trim(fmt.Sprint(game.Moves()), "[]") }

func movetext(game notation.Game) string {
	_, text, _ := strings.Cut(game.PGN(), "\n\n")
	return strings.Join(strings.Fields(text), " ")
}

func asUTF16(text string, low int) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		pair := [2]byte{byte(unit), byte(unit >> 8)}
		data = append(data, pair[low], pair[1-low])
	}
	return string(data)
}

const golem = "1. c2-d3 e7-e6 2. d3-d4 e6-e5 3. d4xe5 f7-f6"

var spellings = map[string]string{
	"engine":                 sample,
	"UCI":                    "position startpos moves " + sample,
	"UCI with a FEN":         "position fen " + startFEN + " moves " + sample,
	"Little Golem":           "[Event \"T\"] \n[Result \"*\"] \n" + golem + " *",
	"Fairy-Stockfish":        "1. Pcd3 Pee6 2. Pd4 Pe5 3. Pxe5 Pff6",
	"WinBoard":               "{---\np p\n---}\n1. c2d3 e6 {-0.5/17\n3.4} 2. d4 e5 3. dxe5 f6\n*",
	"SGF":                    "(;FF[4]GM[41]SZ[8]\n;W[cgdf];B[ebec];W[dfde];B[eced];W[deed];B[fbfc])",
	"SGF, quoted":            "(;FF[\"4\"]\nGM[\"41\"]\nSZ[\"8\"]\n\n;W[cgdf];B[ebec];W[dfde];B[eced];W[deed];B[fbfc])",
	"SGF, nested and titled": "My game\n( ;ff[4](;w[CGDF](;B[ebec];W[dfde](;B[eced];W[deed];B[fbfc]))))",
	"OpenSpiel":              "c7d6\ne2e3\nd6d5\ne3e4\nd5e4*\nf2f3\n",
	"trmph":                  "http://www.trmph.com/breakthrough/board#8,c2d3e7e6d3d4e6e5d4e5f7f6",
	"trmph in a sentence":    "See <https://trmph.com/breakthrough/board#8,c2d3e7e6d3d4e6e5d4e5f7f6>",
	"UCI with an empty hand": "position fen " + strings.Replace(startFEN, " ", "[] ", 1) + "; moves " + sample,
	"hash comments":          "# 8x8\n# Result: none\n\n  1. c2d3 e7e6 # fine\n  2. d3d4 e6e5\n  3. d4e5 f7f6\n",
	"typed":                  "\ufeffFriday club\r\n\r\n1.\tC2–D3 E7–E6\r\n2.\tD3–D4 E6–E5\r\n3.\tD4XE5 F7–F6\r\n",
	"dated title":            "01.03.2024 in room B4 (8x8)\n=====\n" + golem + "\nPlayed at home\n",
	"label":                  "Game 1: " + golem,
	"spaced":                 "1) c2 - d3, e7 - e6 2) d3 -> d4, e6→e5 3) d4 x e5, f7\u00a0–\u00a0f6.",
	"semicolons":             "c2-d3; e7-e6; d3-d4; e6-e5; d4:e5; f7-f6",
	"tight":                  "1.c2-d3 1...e7-e6 2.d3-d4\n2. ... e6-e5 3.d4×e5+ f7-f6",
	"old Mac lines":          "; a remark\r1. c2-d3 e7-e6 ; another\r2. d3-d4 e6-e5\r3. d4xe5 f7-f6\r\x1a",
	"wrapped":                "c2d3 e7e6 d3d4\n\ne6e5\u2028d4e5\vf7f6",
	"typed tags":             "[White “Ann”]\n[Black Bob]\n%escaped\n" + golem,
	"Windows-1252":           "Caf\xe9\n1. c2\x96d3 e7\x96e6 2. d3-d4 e6-e5 3. d4xe5\xa0f7-f6",
	"UTF-16":                 asUTF16("\ufeff"+golem+"\r\n", 0),
	"UTF-16, big-endian":     asUTF16("\ufeff"+golem, 1),
}

func TestEverySpellingReadsTheSame(t *testing.T) {
	for name, text := range spellings {
		game, err := notation.ParseGame(text)
		if err != nil || movesOf(game) != sample || game.Flipped != (name == "OpenSpiel") {
			t.Errorf("%s: got %q, flipped %v, %v", name, movesOf(game), game.Flipped, err)
		}
		checkRoundTrip(t, game)
	}
}

var annotated = map[string]string{
	"{a} {b} 1. a3!? $14 {c} (1. b3 {d} b6 (1... c6?)) {e} a6 +- ; f}":     "{a b} 1. a2-a3!? $14 {c e} (1. b2-b3 {d} 1... b7-b6 (1... c7-c6?)) 1... a7-a6 $18 {f)} *",
	"1. a3 (a quiet start) a6 () ({only words})":                           "1. a2-a3 {a quiet start} 1... a7-a6 {only words} *",
	"1. a3 ({why not} 1. b3 1-0) *":                                        "1. a2-a3 ({why not} 1. b2-b3 {1-0}) *",
	"(;C[a \\] b](;W[agaf]TE[2](;B[abac])(;C[or]B[bbbc]BM[1]))(;W[bgbf]))": "{a ] b} 1. a2-a3!! (1. b2-b3) 1... a7-a6 (1... b7-b6? {or}) *",
	"[FEN \"" + raceFEN + " b - - 0 40\"] g2 b8 White wins":                "40... g3-g2 41. b7-b8 {White wins} 1-0",
	"(;FF[4]IP[" + raceFEN + " b];B[gfgg])":                                "1... g3-g2 *",
	raceFEN + " w 1. b8":                                                   "1. b7-b8 1-0",
	// A bare square is the only move there when none is straight.
	"7p/8/8/8/8/P7/8/8 w\nb4": "1. a3-b4 *",
	// The board, else a resignation, else the tag, else the closing token.
	"[Result \"0-1\"][FEN \"" + raceFEN + "\"] b8 resign 0-1": "1. b7-b8 1-0",
	"[Result \"0-1\"] a3 resign 0-1":                          "1. a2-a3 {Red resigns} 1-0",
	"[Result \"0:1\"] a3 1-0":                                 "1. a2-a3 0-1",
	"[Result \"*\"] a3 1 – 0":                                 "1. a2-a3 1-0",
	"1. resign 0-1":                                           "{Blue resigns} 0-1",
	"a3 White resigns.":                                       "1. a2-a3 {Blue resigns} 0-1",
	"a3 {Black resigns} 1-0":                                  "1. a2-a3 {Red resigns} 1-0",
	"a3 {Ｂlack resigns} 1-0":                                  "1. a2-a3 {Ｂlack resigns} 1-0",
	"a3 {Black} {resigns} 1-0":                                "1. a2-a3 {Black resigns} {} 1-0",
	"(;RE[B+Resign];W[agaf])":                                 "1. a2-a3 {Blue resigns} 0-1",
	"[Result \"0-1\"] \n0-1":                                  "0-1",
	"a3 1/2-1/2":                                              "1. a2-a3 *",
}

func TestAnnotationsStartsAndResults(t *testing.T) {
	for text, want := range annotated {
		game := mustParse(t, text)
		if got := movetext(game); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
		checkRoundTrip(t, game)
	}
}

func TestNames(t *testing.T) {
	for header, want := range map[string]string{
		`[White "Ann \"A\" \\ B"]`:                     `Ann "A" \ B`,
		`[White "Ann\"] `:                              `Ann\`,
		`[White "Ann\"] [Black "Bob"]`:                 `Ann\`,
		`[White "Ann "A" B"]`:                          `Ann "A" B`,
		`[White "a"]b"]`:                               `a"]b`,
		`[White "\o/ ;} (x@y)"]`:                       `\o/ ;} (x@y)`,
		`[Site "www.littlegolem.net"] [White "a\\b"] `: `a\\b`,
		"[white \"S\xf8ren \x80\"]":                    "Søren €",
		"[White \"\x1b[2J\tA\u202e\u009b\x00\"]":       "[2J A",
	} {
		game := mustParse(t, header+"\n1. a3")
		if got := game.Tag("White"); got != want {
			t.Errorf("%s: got %q, want %q", header, got, want)
		}
		checkRoundTrip(t, game)
	}
	want := []notation.Tag{{Name: "White", Value: "Ann"}, {Name: "Date", Value: "2024"}}
	if got := mustParse(t, `(;FF[4]PW["Ann"]DT[2024])`).Tags; !reflect.DeepEqual(got, want) {
		t.Errorf("SGF gave %v", got)
	}
}

func TestFilesOfManyGames(t *testing.T) {
	for text, want := range map[string][]string{
		"a2a3 a7a6\nb2b3 b7b6\n":                        {"a2a3 a7a6 b2b3 b7b6"},
		"a2a3 a7a6\na2b3 b7b6\n":                        {"a2a3 a7a6", "a2b3 b7b6"},
		"a2a3\nb2b3\n":                                  {"a2a3", "b2b3"},
		"a2a3 a7a6\na3a4\n\nb2b3 b7b6\nb3b4\n":          {"a2a3 a7a6 a3a4", "b2b3 b7b6 b3b4"},
		"a2a3 a7a6 *\nb2b3 b7b6 *\n":                    {"a2a3 a7a6", "b2b3 b7b6"},
		"One\n1. a3 a6\nTwo\n1. b3 b6":                  {"a2a3 a7a6", "b2b3 b7b6"},
		"Game 1: a3 a6\nGame 2: b3 b6":                  {"a2a3 a7a6", "b2b3 b7b6"},
		"1. a3 1-0 1. b3 0-1":                           {"a2a3", "b2b3"},
		"[Event \"a\"]\n[Event \"b\"] a3 [A \"c\"]":     {"", "a2a3", ""},
		"(;W[agaf])(;W[bgbf])\n[Event \"c\"] c3":        {"a2a3", "b2b3", "c2c3"},
		startFEN + "\n" + raceFEN + "\n":                {"", ""},
		"position fen " + raceFEN + " moves\na2a3":      {"", "a2a3"},
		"a2a3\nposition fen " + raceFEN + " moves b7b8": {"a2a3", "b7b8"},
	} {
		games, faults := readAll(text)
		var got []string
		for _, game := range games {
			got = append(got, movesOf(game))
		}
		if !slices.Equal(got, want) || faults != nil {
			t.Errorf("%q: got %q and %q, want %q", text, got, faults, want)
		}
	}
}

func TestNotesBetweenGamesFindTheirGame(t *testing.T) {
	games, _ := readAll("One\n1. a3\n{ends one}\n\nTwo\n# starts two\n1. b3\n{ends two}\n\n1. c3")
	if len(games) != 3 {
		t.Fatalf("got %d games", len(games))
	}
	for i, want := range []string{"One 1. a2-a3 {ends one} *", "Two {starts two} 1. b2-b3 {ends two} *", " 1. c2-c3 *"} {
		if got := games[i].Tag("Event") + " " + movetext(games[i]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCausesCanBeTold(t *testing.T) {
	for text, want := range map[string]error{
		"a2a4":                   rules.TooFar,
		raceFEN + " w b8 g2":     rules.RoundOver,
		"P7/8/8/8/8/8/8/7p w a3": rules.BothHaveWon,
	} {
		var fault *notation.GameError
		if _, err := notation.ParseGame(text); !errors.Is(err, want) || !errors.As(err, &fault) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}
