package library

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func viewerNamed(names ...string) Viewer {
	return Viewer{Someone: record.Someone{IDs: []string{""}, Aliases: names}}
}

// imported is the index after an import, which stores a repeated game once.
func imported(t *testing.T, text string) (Index, []string) {
	byID := map[string]Entry{}
	for _, entry := range entriesOf(t, text, 1) {
		if _, known := byID[entry.Game.ID]; !known {
			byID[entry.Game.ID] = entry
		}
	}
	return indexOf(t, slices.Collect(maps.Values(byID))), slices.Collect(maps.Keys(byID))
}

// plainGame is a game of an export, read and played with none of the product's code.
type plainGame struct {
	names  [2]string
	winner int // -1 if there is none
	moves  []string
}

var plainTag, plainMove = regexp.MustCompile(`\[(\w+) "(.*)"\]`), regexp.MustCompile(`\b([a-h]\d)[-x]([a-h]\d)`)

func plainGames(text string) (games []plainGame) {
	seen := map[string]bool{}
	for _, part := range strings.Split(text, "[Event ")[1:] {
		if part = strings.TrimSpace(part); seen[part] {
			continue
		}
		seen[part] = true
		tags := map[string]string{}
		for _, tag := range plainTag.FindAllStringSubmatch(part, -1) {
			tags[tag[1]] = strings.Join(strings.Fields(tag[2]), " ")
		}
		game := plainGame{names: [2]string{tags["White"], tags["Black"]}, winner: slices.Index([]string{"1-0", "0-1"}, tags["Result"])}
		for _, move := range plainMove.FindAllStringSubmatch(part, -1) {
			game.moves = append(game.moves, move[1]+move[2])
		}
		games = append(games, game)
	}
	return games
}

func plainMirror(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'h' {
			return 'a' + 'h' - r
		}
		return r
	}, text)
}

// plainBoard maps each square to the side on it, and to the moves that its piece has made.
func plainBoard(moves []string) (sides map[string]int, trails map[string][]string) {
	sides, trails = map[string]int{}, map[string][]string{}
	for _, file := range "abcdefgh" {
		for rank, side := range map[string]int{"1": 0, "2": 0, "7": 1, "8": 1} {
			sides[string(file)+rank] = side
		}
	}
	for _, move := range moves {
		from, to := move[:2], move[2:]
		sides[to], trails[to] = sides[from], slices.Concat(trails[from], []string{to})
		delete(sides, from)
		delete(trails, from)
	}
	return sides, trails
}

func plainPosition(moves []string) string {
	sides, _ := plainBoard(moves)
	return fmt.Sprint(sides)
}

// plainOpenings counts games, Blue's wins and Red's for each move after a line.
func plainOpenings(games []plainGame, line []string, apart bool) map[string][3]int {
	wanted, counts := plainPosition(line), map[string][3]int{}
	symmetric := wanted == plainPosition(strings.Fields(plainMirror(strings.Join(line, " "))))
	for _, game := range games {
		if len(game.moves) <= len(line) {
			continue
		}
		before, move := game.moves[:len(line)], game.moves[len(line)]
		if plainPosition(before) != wanted {
			if move = plainMirror(move); apart || plainPosition(strings.Fields(plainMirror(strings.Join(before, " ")))) != wanted {
				continue
			}
		}
		if symmetric && !apart && move[0] > 'd' {
			move = plainMirror(move)
		}
		count := counts[move]
		if count[0]++; game.winner >= 0 {
			count[1+game.winner]++
		}
		counts[move] = count
	}
	return counts
}

// plainGates returns the columns in which the winner's foremost pieces came to the loser's third row.
func plainGates(game plainGame) (files []string) {
	sides, trails := plainBoard(game.moves)
	for _, rank := range [2]string{"876", "123"}[game.winner] {
		for square, trail := range trails {
			if sides[square] == game.winner && rune(square[1]) == rank {
				gate := slices.IndexFunc(trail, func(step string) bool { return step[1] == "63"[game.winner] })
				files = append(files, trail[gate][:1])
			}
		}
		if files != nil {
			break
		}
	}
	return files
}

func seededExport() string {
	var text strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for number := range 120 {
		names := []string{"Ann", fmt.Sprint("Rival ", random.IntN(12))}
		random.Shuffle(2, func(i, j int) { names[i], names[j] = names[j], names[i] })
		pos, moves := rules.Start(), ""
		for plies := random.IntN(90); plies > 0 && !pos.Over(); plies-- {
			// Few choices at first, so that games meet again.
			m := pos.Moves()[random.IntN(min(len(pos.Moves()), 3+len(moves)/6))]
			if len(moves) == 0 && number%2 == 0 {
				m = m.Mirror()
			}
			moves += notation.MoveText(pos, m) + " "
			pos, _ = pos.Play(m)
		}
		result := []string{"1-0", "0-1", "*"}[random.IntN(3)]
		if outcome, over := pos.Outcome(); over {
			result = notation.WinFor(outcome.Winner).String()
		}
		fmt.Fprintf(&text, "[Event \"%d\"]\n[White %q]\n[Black %q]\n[Result %q]\n%s%s\n\n", number, names[0], names[1], result, moves, result)
	}
	return text.String()
}

// withEachExport runs a check on a generated export, and on the five real ones.
func withEachExport(t *testing.T, check func(t *testing.T, text string)) {
	t.Run("seeded", func(t *testing.T) { check(t, seededExport()) })
	for _, letter := range "abcde" {
		t.Run("export-"+string(letter), func(t *testing.T) {
			text, err := os.ReadFile(filepath.Join("../../../../shared/records/littlegolem", "export-"+string(letter)+".txt"))
			if err != nil {
				t.Skip("the real game files are not beside this checkout, in ../shared/records")
			}
			check(t, string(text))
		})
	}
}

func TestCountsEqualAPlainCount(t *testing.T) { withEachExport(t, checkCounts) }

func TestAMirroredFileHasMirroredFigures(t *testing.T) {
	// figures lists the insights' rows and the first moves in the explorer, with their columns turned by mirror.
	figures := func(t *testing.T, text string, mirror func(string) string) map[string]string {
		index, ids := imported(t, text)
		index = index.Of(viewerNamed(index.LikelyOwner(ids).Name))
		found := map[string]string{}
		for _, section := range index.Insights().Sections {
			for _, row := range section.Rows {
				name := row.Figure
				if file, isGate := strings.CutPrefix(name, "gates:"); isGate {
					name = "gates:" + mirror(file)
				}
				found[name] = fmt.Sprint(row.Value, row.Games)
				for _, game := range index.Find(Query{Figure: row.Figure}).hits {
					found[name] += fmt.Sprint(" ", game.rank.Order, game.ply)
				}
			}
		}
		filter := Filter{Player: Me, Apart: true}
		openings := index.Openings(rules.Start(), filter)
		for _, o := range openings {
			found[mirror(o.Move.String())] = fmt.Sprint(o.Games, o.BlueWins, o.RedWins)
		}
		if usual, has := filter.Usual(rules.Start(), openings); has {
			found["usual"] = mirror(usual.String())
		}
		return found
	}
	withEachExport(t, func(t *testing.T, text string) {
		want := figures(t, text, func(text string) string { return text })
		got := figures(t, plainMove.ReplaceAllStringFunc(text, plainMirror), plainMirror)
		for name := range want {
			if got[name] != want[name] {
				t.Errorf("%s is %s, and %s in the mirror", name, want[name], got[name])
			}
		}
		if len(got) != len(want) || want["gates:a"] == "" {
			t.Errorf("there are %d figures, and %d in the mirror", len(want), len(got))
		}
	})
}

func TestOfTwoMovesThatArePlayedAsOftenNeitherIsUsual(t *testing.T) {
	tied := []Opening{{Games: 3}, {Games: 3}}
	if _, has := (Filter{Player: Me}).Usual(rules.Start(), tied); has {
		t.Error("one is called usual")
	}
}

func checkCounts(t *testing.T, text string) {
	games := plainGames(text)
	index, ids := imported(t, text)
	owner := index.LikelyOwner(ids)
	if owner == nil || owner.Games != len(games) {
		t.Fatalf("%+v is not in all %d games", owner, len(games))
	}
	if index = index.Of(viewerNamed(owner.Name)); index.LikelyOwner(ids) != nil {
		t.Error("an opponent is offered as a second name")
	}
	checkExplorer(t, index, games, owner.Name)
	checkInsights(t, index, games, owner.Name)
	checkOpponents(t, index, games, owner.Name)
}

func checkExplorer(t *testing.T, index Index, games []plainGame, me string) {
	rival := index.People()[0]
	long := slices.DeleteFunc(slices.Clone(games), func(g plainGame) bool { return len(g.moves) < 4 })
	for _, line := range [][]string{nil, long[0].moves[:1], long[1].moves[:2], long[2].moves[:3]} {
		pos, turn := rules.Start(), len(line)%2
		for _, text := range line {
			m, _ := notation.ParseMove(text)
			pos, _ = pos.Play(m)
		}
		for filter, passes := range map[Filter]func(plainGame) bool{
			{}:                                 func(plainGame) bool { return true },
			{Result: "red"}:                    func(g plainGame) bool { return g.winner == 1 },
			{Player: Me}:                       func(g plainGame) bool { return g.names[turn] == me },
			{Player: Me, Apart: true}:          func(g plainGame) bool { return g.names[turn] == me },
			{Player: Me, Colour: "red"}:        func(g plainGame) bool { return g.names[1] == me },
			{Player: Me, Result: "lost"}:       func(g plainGame) bool { return g.names[turn] == me && g.winner == 1-turn },
			{Player: Me, Opponent: rival.Key}:  func(g plainGame) bool { return g.names[1-turn] == rival.Name },
			{Player: rival.Key, Result: "won"}: func(g plainGame) bool { return g.names[turn] == rival.Name && g.winner == turn },
		} {
			got := map[string][3]int{}
			for _, o := range index.Openings(pos, filter) {
				got[o.Move.String()] = [3]int{o.Games, o.BlueWins, o.RedWins}
				if listed := index.Find(Query{Line: &Line{notation.FEN(pos), o.Move.String(), filter}}).Len(); listed != o.Games {
					t.Errorf("after %v with %+v, %v counts %d games and lists %d", line, filter, o.Move, o.Games, listed)
				}
			}
			chosen := slices.DeleteFunc(slices.Clone(games), func(g plainGame) bool { return !passes(g) })
			if want := plainOpenings(chosen, line, filter.Apart); !maps.Equal(got, want) {
				t.Errorf("after %v with %+v:\n got %v\nwant %v", line, filter, got, want)
			}
		}
	}
}

func checkInsights(t *testing.T, index Index, games []plainGame, me string) {
	played, won := map[string]int{}, map[string]int{}
	// Where two pieces lead together, either may be the one that counts.
	sureGates, possibleGates, gates := map[string]int{}, map[string]int{}, 0
	for _, game := range games {
		side := slices.Index(game.names[:], me)
		if game.winner < 0 {
			continue
		}
		for _, figure := range []string{"colours:" + []string{"blue", "red"}[side], "opponents:name:" + game.names[1-side]} {
			if played[figure]++; game.winner == side {
				won[figure]++
			}
		}
		if files := plainGates(game); game.winner != side && files != nil {
			gates++
			for _, file := range files {
				possibleGates["gates:"+file]++
			}
			if len(files) == 1 {
				sureGates["gates:"+files[0]]++
			}
		}
	}
	report := index.Insights()
	if got, want := fmt.Sprint(report.Blue, report.Red), fmt.Sprintf("{%d %d} {%d %d}", played["colours:blue"], won["colours:blue"], played["colours:red"], won["colours:red"]); got != want {
		t.Errorf("the colours have %s, want %s", got, want)
	}
	rows := 0
	for _, section := range report.Sections {
		for _, row := range section.Rows {
			rows++
			if listed := index.Find(Query{Figure: row.Figure}).Len(); listed != row.Games {
				t.Errorf("%s counts %d games and lists %d", row.Figure, row.Games, listed)
			}
			if section.Topic == "gates" {
				if gates -= row.Games; row.Games < sureGates[row.Figure] || row.Games > possibleGates[row.Figure] {
					t.Errorf("%s has %d games, want %d to %d", row.Figure, row.Games, sureGates[row.Figure], possibleGates[row.Figure])
				}
			} else if row.Games != played[row.Figure] || row.Value != int(100*float64(won[row.Figure])/float64(row.Games)+0.5) {
				t.Errorf("%s has %d%% of %d games, want %d of %d", row.Figure, row.Value, row.Games, won[row.Figure], played[row.Figure])
			}
		}
	}
	if rows != 2+8+8 || gates != 0 {
		t.Errorf("there are %d rows, and %d breakthroughs are not counted", rows, gates)
	}
}
