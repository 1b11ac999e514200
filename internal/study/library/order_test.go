package library

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/study/insight"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/internal/words"
)

// undatedGames is a file of Ann's games with these numbers as their events, from the first up to the last.
func undatedGames(first, last int) string {
	var text strings.Builder
	for number := first; number <= last; number++ {
		fmt.Fprintf(&text, "[Event \"%d\"][White \"Ann\"][Black \"Bob\"] a3 1-0\n", number)
	}
	return text.String()
}

// importFile stores a file's games and then arranges them, as the page does.
func (s shelf) importFile(t rapid.TB, text string, added int64) (moved int) {
	var ids []string
	for _, entry := range entriesOf(t, text, added) {
		s.add(t, entry)
		ids = append(ids, entry.Game.ID)
	}
	ranks := s.index(t).Arrange(ids)
	for id, rank := range ranks {
		stored := s[id].Game
		stored.Rank = rank
		s[id], _, _ = ReadStored(id, valueOf(stored))
	}
	return len(ranks)
}

func (s shelf) events(t rapid.TB) (numbers []int) {
	for _, game := range s.index(t).Find(Query{}).First(len(s)) {
		number, _ := strconv.Atoi(game.Event)
		numbers = append(numbers, number)
	}
	return numbers
}

func TestAWholeFileStandsInItsOrderWhateverPartsCameFirst(t *testing.T) {
	const last = 11
	property.Check(t, func(t *rapid.T) {
		games := shelf{}
		parts := rapid.IntRange(0, 3).Draw(t, "parts")
		importPart := func(added int64) {
			first := rapid.IntRange(0, last).Draw(t, "first")
			games.importFile(t, undatedGames(first, rapid.IntRange(first, last).Draw(t, "last")), added)
		}
		for part := range parts {
			importPart(int64(1 + part))
		}
		games.importFile(t, undatedGames(0, last), 10)
		importPart(11)
		if got := games.events(t); len(got) != last+1 || !slices.IsSorted(got) {
			t.Fatalf("the games stand as %v", got)
		}
		if moved := games.importFile(t, undatedGames(0, last), 12); moved > 0 {
			t.Fatalf("the same file moved %d games", moved)
		}
	})
}

func TestAFileThatOverlapsJoinsItsSeriesAndBringsItToTheTop(t *testing.T) {
	games := shelf{}
	games.importFile(t, undatedGames(2, 4), 1)
	games.importFile(t, undatedGames(8, 9), 2)
	games.importFile(t, undatedGames(4, 5), 3)
	games.importFile(t, undatedGames(1, 2), 4)
	if got := games.events(t); !slices.Equal(got, []int{1, 2, 3, 4, 5, 8, 9}) {
		t.Errorf("the games stand as %v", got)
	}
}

func TestATrendNeedsAKnownOrder(t *testing.T) {
	trendOf := func(games shelf) insight.Section {
		index := games.index(t).Of(viewerNamed("Ann"))
		var seen []insight.Game
		for _, g := range index.own() {
			game := fromViewersSide(&index, g)
			number, _ := strconv.Atoi(g.field(eventField))
			game.Digests = fmt.Sprintf("%d -1 -1 -1 -1 -1 0 3/", 90-number)
			seen = append(seen, game)
		}
		return insight.Of(seen).Sections[3]
	}
	games := shelf{}
	for i, step := range []struct {
		first, last, rows int
		says              string
	}{
		{0, 3, 0, "This needs at least 5"},
		{4, 7, 0, "the order of these games is not known"},
		{5, 9, 6, "4 games are left out"},
		{0, 9, 10, "from 83% in your older games to 88% in your newer ones"},
	} {
		games.importFile(t, undatedGames(step.first, step.last), int64(1+i))
		trend := trendOf(games)
		if said := words.Sentences(trend.Says); len(trend.Rows) != step.rows || !strings.Contains(said, step.says) {
			t.Errorf("after games %d to %d, the trend has %d rows and says %q", step.first, step.last, len(trend.Rows), said)
		}
	}
}
