package notation_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// typist is a way of writing a game down. In a label, N stands for the move's
// number, P for the ply's and S for the side.
type typist struct {
	headings, bullets, labels, spellings, separators, endings, rules []string
}

// tidyTypist's ways must be read rightly with nothing to tell.
var tidyTypist = typist{
	headings:   []string{"", "Move;White;Black\n", "| # | Blue | Red |\n|---|---|---|\n", "Club night\n", "White: Ann\nBlack: Bo\n"},
	bullets:    []string{"", "- ", "* ", "+ ", "• ", "> ", "| ", "│ ", "  ", "\t"},
	labels:     []string{"", "N. ", "P. ", "P) ", "P: ", "P;", "P,", "Move N: ", "Ply P ", "S: ", "S ", "S;", "N. S: ", "S N: ", "Turn N, S plays ", "12:00:01 S: "},
	spellings:  []string{"%s%s", "%s-%s", "%s – %s", "%s->%s", "%s to %s", `"%s-%s"`, "`%s%s`", "**%s-%s**", "%s-%s!?", "%s-\u2060%s", "%s－%s"},
	separators: []string{" ", "\t", ",", ", ", ";", "; ", " ; ", " | ", " / ", " │ ", " ... "},
	endings:    []string{"", " ", ",", ";", " |", ".", " (fine)", " # fine", "\r"},
	rules:      []string{"", "", "", "\n", "-----\n", "+---+---+\n", "|:--|--:|\n", "=====\n", "* * *\n", "├───┼───┤\n"},
}

// wildTypist adds ways that the reader may not know.
var wildTypist = typist{
	headings:   append([]string{"Nr;Weiß;Schwarz\n", "Date: 1 May\n", "[Event \"x\"]\n", "# moves\n"}, tidyTypist.headings...),
	bullets:    append([]string{"# ", "; ", "% ", "// ", "o ", "[x] ", "a) ", "=> ", "~", "§", "(", "'"}, tidyTypist.bullets...),
	labels:     append([]string{"1. ", "Ann: ", "Zug N: ", "Round N: ", "[S] ", "(S) ", "S=", "move=", "#P ", "Na. ", "S to move: ", "Date: ", "[INFO] "}, tidyTypist.labels...),
	spellings:  append([]string{"(%s-%s)", "[%s-%s]", "<%s%s>", "'%s%s'", "«%s-%s»", "%s %s", "%s/%s"}, tidyTypist.spellings...),
	separators: append([]string{" # ", "#", " - ", "-", ":", " : ", " and ", " % ", "&", "+", " * ", "_", "="}, tidyTypist.separators...),
	endings:    append([]string{" ok", " ; ok", ":", " 0.5", ")", " ✓", ",fine", "\tfine"}, tidyTypist.endings...),
	rules:      append([]string{"page 2\n", "#####\n", "....\n", "[next]\n", "Black: thinking\n", "position\n"}, tidyTypist.rules...),
}

func drawMoves(t *rapid.T) []rules.Move {
	var moves []rules.Move
	for pos, plies := rules.Start(), rapid.IntRange(1, 70).Draw(t, "plies"); len(moves) < plies && !pos.Over(); {
		moves = append(moves, rapid.SampledFrom(pos.Moves()).Draw(t, "move"))
		pos, _ = pos.Play(moves[len(moves)-1])
	}
	return moves
}

// write keeps to one of each way, or if fickle chooses anew each time.
func (ways typist) write(t *rapid.T, moves []rules.Move, fickle bool) string {
	chosen := map[string]string{}
	pick := func(what string, choices []string) string {
		if _, ok := chosen[what]; !ok || fickle {
			chosen[what] = rapid.SampledFrom(choices).Draw(t, what)
		}
		return chosen[what]
	}
	perLine := rapid.SampledFrom([]int{1, 2, 6}).Draw(t, "moves a line")
	labelsEach := rapid.Bool().Draw(t, "a label for each move")
	var text strings.Builder
	text.WriteString(pick("heading", ways.headings))
	for ply, m := range moves {
		if ply%perLine == 0 {
			text.WriteString(pick("bullet", ways.bullets))
		} else {
			text.WriteString(pick("separator", ways.separators))
		}
		if ply%perLine == 0 || labelsEach {
			fill := strings.NewReplacer("Ply", "Ply", "INFO", "INFO", "N", strconv.Itoa(ply/2+1), "P", strconv.Itoa(ply+1), "S", [...]string{"White", "Black"}[ply%2])
			text.WriteString(fill.Replace(pick("label", ways.labels)))
		}
		fmt.Fprintf(&text, pick("spelling", ways.spellings), m.From, m.To)
		if ply%perLine == perLine-1 {
			text.WriteString(pick("ending", ways.endings) + "\n" + pick("rule", ways.rules))
		}
	}
	return text.String()
}

func isJust(games []notation.Game, moves []rules.Move) bool {
	return len(games) == 1 && slices.Equal(games[0].Moves(), moves)
}

func TestTidyTypingReadsAsTheGame(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		moves := drawMoves(t)
		text := tidyTypist.write(t, moves, false)
		games, faults := readAll(text)
		if len(moves) <= 4 && len(faults) == 1 && strings.Contains(faults[0], "move 2, Blue, 3:") {
			return // Two pairs that are numbered 1 and 3 can't be told from a game with a pair missing.
		}
		if got, told := readSummaries(text); !isJust(games, moves) || told != nil {
			t.Fatalf("%s\nread as %q, told %q", text, got, told)
		}
	})
}

var namesALine = regexp.MustCompile(`line (\d+)`)

func TestNoTypingIsMisreadInSilence(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		moves := drawMoves(t)
		text := wildTypist.write(t, moves, rapid.Bool().Draw(t, "fickle"))
		if games, _ := readAll(text); isJust(games, moves) {
			return
		}
		got, told := readSummaries(text)
		for _, message := range told {
			if found := namesALine.FindStringSubmatch(message); found != nil {
				if line, _ := strconv.Atoi(found[1]); line >= 1 && line <= 1+strings.Count(text, "\n")+strings.Count(text, "\r") {
					return
				}
			}
		}
		t.Fatalf("%s\nread as %q, told %q", text, got, told)
	})
}
