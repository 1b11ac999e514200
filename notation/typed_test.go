package notation_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/notation"
)

const opening = "c2d3 f7e6 a2b3 h7g6"

// typedForms are one game, and none of them leaves a doubt.
var typedForms = map[string]string{
	"sides":                         "White: c2-d3\nBlack: f7-e6\nWhite: a2-b3\nBlack: h7-g6",
	"sides, tight":                  "W:c2d3 B:f7e6\nBlue:a2b3 Red:h7g6",
	"sides after moves":             "c2d3,white\nf7e6,black\na2b3,white\nh7g6,black",
	"sides and numbers":             "1. White: c2-d3\n1. Black: f7-e6\n2. White: a2-b3\n2. Black: h7-g6",
	"numbers after sides":           "White 1. c2-d3\nBlack 1. f7-e6\nWhite 2. a2-b3\nBlack 2. h7-g6",
	"a number each ply":             "1. c2-d3\n1. f7-e6\n2. a2-b3\n2. h7-g6",
	"numbers from zero":             "0 c2d3\n1 f7e6\n2 a2b3\n3 h7g6",
	"other numbers":                 "#1 c2d3\n(2) f7e6\n[3] a2b3\n4-h7g6",
	"Move 1:":                       "Move 1: c2-d3 f7-e6\nMove 2: a2-b3 h7-g6",
	"Move 1, above":                 "Move 1\nc2-d3 f7-e6\nMove 2\na2-b3 h7-g6",
	"Move 1 (White):":               "Move 1 (White): c2-d3\nMove 1 (Black): f7-e6\nMove 2 (White): a2-b3\nMove 2 (Black): h7-g6",
	"players by number":             "Player 1: c2d3\nPlayer 2: f7e6\nPlayer 1: a2b3\nPlayer 2: h7g6",
	"players by name":               "Ann: c2d3\nBo Li: f7e6\nAnn: a2b3\nBo Li: h7g6",
	"names after numbers":           "1. Ann: c2d3 Bo: f7e6\n2. Ann: a2b3 Bo: h7g6",
	"a game against a bot":          "You played c2d3\nComputer plays f7e6\nYou played a2b3\nComputer plays h7g6",
	"a log with times":              "[12:00:01] Blue plays c2d3\n12:01 Red moves f7e6 2.5s\n2024-03-01 12:02:09 Blue: a2b3\nbestmove h7g6",
	"semicolons":                    "c2d3 ; f7e6 ; a2b3 ; h7g6",
	"quoted cells":                  "\"c2-d3\";\"f7-e6\"\n\"a2-b3\";\"h7-g6\"",
	"a spreadsheet":                 "#;White;Black;Comment\n1;c2-d3;f7-e6;\n2;a2-b3;h7-g6;;\n;;;",
	"a first column unused":         ";Move;Blue;Red\n;1;c2-d3;f7-e6\n;2;a2-b3;h7-g6",
	"a row each ply":                "game,ply,side,move\n1,1,white,c2d3\n1,2,black,f7e6\n1,3,white,a2b3\n1,4,black,h7g6",
	"sides in a column":             "White;c2-d3\nBlack;f7-e6\nWhite;a2-b3\nBlack;h7-g6",
	"Markdown":                      "| No. | White | Black |\n|--:|:---|---|\n| 1 | `c2-d3` | f7-e6 |\n| 2 | **a2-b3** | _h7-g6_ |",
	"a ruled table":                 "┌───┬───────┐\n│ 1 │ c2-d3 │ f7-e6 │\n├───┼───────┤\n│ 2 │ a2-b3 │ h7-g6 │\n+---+-------+",
	"bullets":                       "* **c2-d3**\n+ f7-e6\n• White: a2-b3\n- h7-g6",
	"full-width forms":              "１．ｃ２－ｄ３　ｆ７－ｅ６\n2. a2-b3 h7-g6",
	"invisible characters":          "\u200e1.\u00a0c2-\u2060d3 f7\u00ad-e6 2\u200b. \u202aa2-b3\u202c \ufeffh7-g6",
	"a label in German":             "Zug 1: c2-d3 f7-e6\nZug 2: a2-b3 h7-g6",
	"a label of two words":          "Coup n° 1 : c2-d3 f7-e6 Coup n° 2 : a2-b3 h7-g6",
	"a label around a number":       "第1手：c2-d3 f7-e6\n第2手：a2-b3 h7-g6",
	"a label above":                 "Jogada 1\nc2-d3 f7-e6\nJogada 2\na2-b3 h7-g6",
	"a label each ply":              "Ход 1. c2-d3\nХод 1. f7-e6\nХод 2. a2-b3\nХод 2. h7-g6",
	"numbered players":              "Spieler 1: c2d3\nSpieler 2: f7e6\nSpieler 1: a2b3\nSpieler 2: h7g6",
	"sides in Chinese":              "蓝方：c2-d3\n红方：f7-e6\n蓝方：a2-b3\n红方：h7-g6",
	"headings in Japanese":          "青,赤\nc2-d3,f7-e6\na2-b3,h7-g6",
	"spaced squares":                "1. c2 d3 f7 e6\n2. a2 b3 h7 g6",
	"a square in each cell":         "c2,d3\nf7,e6\na2,b3\nh7,g6",
	"moves in brackets":             "Player 0 moves [c2d3]\nPlayer 1 moves [f7e6]\nPlayer 0 moves [a2b3]\nPlayer 1 moves [h7g6]",
	"figures beside moves":          "1,c2d3,35,f7e6,12\n2,a2b3,7,h7g6,9",
	"the game's number on each row": "7,white,c2d3\n7,black,f7e6\n7,white,a2b3\n7,black,h7g6",
	"empty rows at the end":         "1. c2-d3 f7-e6\n2. a2-b3 h7-g6\n3.\n4.\n5.",
	"slashes":                       "c2d3/f7e6\n* * *\na2b3 / h7g6",
}

func TestTypedForms(t *testing.T) {
	want := mustParse(t, opening).PGN()
	for name, text := range typedForms {
		if game, err := notation.ParseGame(text); err != nil || game.PGN() != want || game.Notices != nil {
			t.Errorf("%s: got %v, %v:\n%s", name, err, game.Notices, game.PGN())
		}
	}
}

// summary is a game on one line, with the values of its tags.
func summary(game notation.Game) string {
	text := ""
	for _, tag := range game.Tags {
		text += tag.Name + "=" + tag.Value + " "
	}
	return text + movetext(game)
}

// readSummaries returns the games of a text, and all that the user is told.
func readSummaries(text string) (summaries, told []string) {
	games, told := readAll(text)
	for _, game := range games {
		summaries = append(summaries, summary(game))
		for _, notice := range game.Notices {
			told = append(told, notice.String())
		}
	}
	return summaries, told
}

var typedWithWords = map[string][]string{
	"White: Ann\nBlack: Bo\nResult: 0-1\na3":                              {"White=Ann Black=Bo 1. a2-a3 0-1"},
	"# Blue: Ann\n# Red: Bo\n\na3\nResult: 1-0":                           {"White=Ann Black=Bo 1. a2-a3 1-0"},
	"Club night\nWhite: Ann, Black: Bo\nDate: 1.3.2024\n1. a3":            {"Event=Club night White=Ann Black=Bo Date=1.3.2024 1. a2-a3 *"},
	"White;Ann;\nBlack;Bo;\nMove;White;Black\n1;a3;a6":                    {"White=Ann Black=Bo 1. a2-a3 a7-a6 *"},
	"a3 a6\n\nWhite: Ann\nBlack: Bo\nResult: 1-0":                         {"White=Ann Black=Bo 1. a2-a3 a7-a6 1-0"},
	"White: A\nBlack: B\na3 a6\nWhite: C\nBlack: D\nb3":                   {"White=A Black=B 1. a2-a3 a7-a6 *", "White=C Black=D 1. b2-b3 *"},
	"# FEN: " + raceFEN + " b\ng2":                                        {"1... g3-g2 *"},
	"# Result: Black wins\na3":                                            {"{Result: Black wins} 1. a2-a3 0-1"},
	"a3\nWhite wins on time":                                              {"1. a2-a3 {White wins on time} 1-0"},
	"Player 1 - Player 2\na3\nRed, white and blue":                        {"Event=Player 1 - Player 2 1. a2-a3 {Red, white and blue} *"},
	"1,a3,a6,\"quiet, solid\"\n2\tb3\tfine\tb6\t-0.3\n| 3 | c3 | so so |": {"1. a2-a3 a7-a6 {quiet, solid} 2. b2-b3 {fine} 2... b7-b6 {-0.3} 3. c2-c3 {so so} *"},
	"White wins\na3":                                             {"Event=White wins 1. a2-a3 *"},
	"a3\nBlack resigned too early last week":                     {"1. a2-a3 {Black resigned too early last week} *"},
	"a3 a6 resigned players leave early":                         {"1. a2-a3 a7-a6 {resigned players leave early} *"},
	"a3 Black resigned here 1-0":                                 {"1. a2-a3 {here} {Red resigns} 1-0"},
	"a3\nWhite won by luck last time":                            {"1. a2-a3 {White won by luck last time} *"},
	"a3\nRot gewinnt selten":                                     {"1. a2-a3 {Rot gewinnt selten} *"},
	"White: Ann\nBlack: Bob\na3 a6\nBob resigns":                 {"White=Ann Black=Bob 1. a2-a3 a7-a6 {Bob resigns} 1-0"},
	"Ann: a3\nBob: a6\nBob wins, 0-1":                            {"1. a2-a3 a7-a6 {Bob wins, 0-1} 0-1"},
	"White: Ann\nBlack: Bob\na3\nCy resigns":                     {"White=Ann Black=Bob 1. a2-a3 {Cy resigns} *"},
	"Partie 1: a3 a6 b3 *\nPartie 2: 1. b3":                      {"Event=Partie 1 1. a2-a3 a7-a6 2. b2-b3 *", "Event=Partie 2 1. b2-b3 *"},
	raceFEN + " b 31. g2 32. b8":                                 {"1... g3-g2 2. b7-b8 1-0"},
	"White: a3\nWhite: resigns":                                  {"1. a2-a3 {Blue resigns} 0-1"},
	"1;White;a3\n1;Black;resign":                                 {"1. a2-a3 {Red resigns} 1-0"},
	"1;a3;a6;a quiet start":                                      {"1. a2-a3 a7-a6 {a quiet start} *"},
	"1. a3 a6 (a6 is solid) 2. b3 (e5 next (maybe))":             {"1. a2-a3 a7-a6 {a6 is solid} 2. b2-b3 {e5 next (maybe)} *"},
	"1. a3 [quiet] a6\n[so is this]\n2. b3 (White is well)":      {"1. a2-a3 {quiet} 1... a7-a6 {so is this} 2. b2-b3 {White is well} *"},
	"1. a3 [%clk 0:01:02] a6 {[%clk 0:00:09] [%cal Ga2a3]}":      {"1. a2-a3 {[%clk 0:01:02]} 1... a7-a6 {[%clk 0:00:09] [%cal Ga2a3]} *"},
	"1. a3+ N a6! ⩲ 2. b3 +− b6 TN ∓ 3. c3 □ c6 ⁉":               {"1. a2-a3 $146 a7-a6! $14 2. b2-b3 $18 b7-b6 $146 $17 3. c2-c3 $7 c7-c6!? *"},
	"1. a3 {b2-b3 and a7-a6 stand in braces}":                    {"1. a2-a3 {b2-b3 and a7-a6 stand in braces} *"},
	"[FEN \"" + raceFEN + " b\"]\n1... g2 2. b8=. 1-0":           {"1... g3-g2 2. b7-b8 1-0"},
	"[FEN \"2p5/1P6/8/8/8/8/6p1/8 w\"]\n1. bc8=. {Mates} 1-0":    {"1. b7xc8 {Mates} 1-0"},
	"[FEN \"2p5/1P6/8/8/8/8/6p1/8 b\"]\n1... g2h1=Q":             {"1... g2-h1 0-1"},
	"Game 1: a3 a6\nGame 2: b3 b6":                               {"Event=Game 1 1. a2-a3 a7-a6 *", "Event=Game 2 1. b2-b3 b7-b6 *"},
	"Move 1: a3\nMove 1: a6\nMove 2: a4\nMove 1: b3\nMove 1: b6": {"1. a2-a3 a7-a6 2. a3-a4 *", "1. b2-b3 b7-b6 *"},
	"1. " + raceFEN + " w b8\n2. " + raceFEN + " b g2":           {"1. b7-b8 1-0", "1... g3-g2 *"},
}

func TestTypedTagsRemarksAndMarks(t *testing.T) {
	for text, want := range typedWithWords {
		if got, told := readSummaries(text); !slices.Equal(got, want) || told != nil {
			t.Errorf("%q:\ngot  %q, told %q\nwant %q", text, got, told, want)
		}
	}
}

// doubts are read in the likelier way, and the user is told.
var doubts = map[string]struct{ games, told string }{
	"1. a3 ; b3\n1... a6":             {"1. a2-a3 {b3} 1... a7-a6 *", `game 1, line 1: "b3" looks like a move`},
	"a2a3;then a7a6":                  {"1. a2-a3 {then a7a6} *", `game 1, line 1: "a7a6" looks like a move`},
	"a2a3\n# a7a6":                    {"1. a2-a3 {a7a6} *", `game 1, line 2: "a7a6" looks like a move`},
	"a2a3\n\n%a7a6":                   {"1. a2-a3 *", `game 1, line 3: "a7a6" looks like a move`},
	"a3\nthen came h6":                {"1. a2-a3 {then came h6} *", `game 1, line 2: "h6" looks like a move`},
	"first:a2a3\nb2b3":                {"Event=first:a2a3 1. b2-b3 *", `game 1, line 1: "a2a3" looks like a move`},
	"a3 [a7-a6]":                      {"1. a2-a3 {a7-a6} *", `game 1, line 1: "a7-a6" looks like a move`},
	"# a2a3\n(;W[bgbf])":              {"1. b2-b3 *", `game 1, line 1: "a2a3" looks like a move`},
	"a3 a6\n(1... --\n2. a4) b3":      {"1. a2-a3 a7-a6 {1... -- 2. a4} 2. b2-b3 *", "game 1, line 2: Breakthrough has no pass"},
	"a3 (1. b3 Z0) a6":                {"1. a2-a3 {1. b3 Z0} 1... a7-a6 *", "game 1, line 1: Breakthrough has no pass"},
	"a2a3\nb2b3":                      {"1. a2-a3 * | 1. b2-b3 *", "game 2, line 2: this was read as a new game"},
	"1. a3 a6\n1. b3 b6":              {"1. a2-a3 a7-a6 * | 1. b2-b3 b7-b6 *", "game 2, line 2: this was read as a new game"},
	"a3 a6\nHint: b3":                 {"1. a2-a3 a7-a6 * | Event=Hint 1. b2-b3 *", "game 2, line 2: this was read as a new game"},
	"Black: a2-a3\nWhite: a7-a6":      {"1. a2-a3 a7-a6 *", `game 1, line 1: "a2-a3" is labelled with the other side, but was read as Blue's move`},
	"1. a3 a6\n22. b3 b6\n3. c3":      {"1. a2-a3 a7-a6 2. b2-b3 b7-b6 3. c2-c3 *", "game 1, line 2: the move number 22 is out of order, but"},
	"a7a6":                            {"1. a2-a3 *", "game 1: the first player starts on ranks 7 and 8"},
	"(;FF[4]\nCA[Shift_JIS];W[agaf])": {"1. a2-a3 *", `game 1, line 2: the encoding "Shift_JIS" is not read`},
}

func TestEveryDoubtIsTold(t *testing.T) {
	for text, want := range doubts {
		if got, told := readSummaries(text); strings.Join(got, " | ") != want.games || len(told) != 1 || !strings.HasPrefix(told[0], want.told) {
			t.Errorf("%q:\ngot  %q, told %q\nwant %+v", text, got, told, want)
		}
	}
}

func TestNamesAndCommentsAreNotFolded(t *testing.T) {
	const words = "Ａｎｎ｝＂！ می\u200cخواهم 👩\u200d👧 ❤\ufe0f"
	for text, want := range map[string]string{
		`[White "W"] １．ａ３ {W} ａ６`:          "White=W 1. a2-a3 {W} 1... a7-a6 *",
		"ａ W\n青：W\nａ３　（ａ６ W） ａ６ ＃ W":       "Event=ａ W White=W 1. a2-a3 {ａ６ W} 1... a7-a6 {W} *",
		"\u200b(;PW[W];W[agaf]C[W])\u200b": "White=W 1. a2-a3 {W} *",
	} {
		fill := strings.NewReplacer("White", "White", "PW", "PW", ";W", ";W", "W", words)
		game := mustParse(t, fill.Replace(text))
		if got := summary(game); got != fill.Replace(want) {
			t.Errorf("%q: got %q", text, got)
		}
		checkRoundTrip(t, game)
	}
}

func TestEncodingsThatAreReadNeedNoNotice(t *testing.T) {
	for _, name := range []string{"UTF-8", "utf8", "ISO-8859-1", "ISO_8859-1", "windows-1252"} {
		if game := mustParse(t, "(;CA["+name+"];W[agaf])"); game.Notices != nil {
			t.Errorf("%s: %v", name, game.Notices)
		}
	}
}
