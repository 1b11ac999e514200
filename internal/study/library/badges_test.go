package library

import (
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
)

// Blue wins in six moves, without moving a piece from the home row, while Red is one step from winning.
const quickWin = "a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 h4h3 a6b7 h3g2 b7c8"

func gistOfRound(t *testing.T, id, moves string, kind record.Kind, blue, red record.Seat) string {
	t.Helper()
	written, err := notation.ParseGame(moves)
	if err != nil {
		t.Fatal(err)
	}
	game := record.Read(written)
	game.ID = id
	game.Kind = kind
	game.Seats = [2]record.Seat{blue, red}
	entry, err := Stored{Added: int64(id[0])}.Entry(game)
	if err != nil {
		t.Fatal(err)
	}
	return entry.Gist
}

func TestBadgesGoOnceToWhoeverWonARoundOnTheBoard(t *testing.T) {
	ann := record.Seat{Who: record.Local, Player: "d.ann"}
	ben := record.Seat{Who: record.Local, Player: "d.ben"}
	computer := record.Seat{Who: record.Computer, Level: 1}
	gists := []string{
		gistOfRound(t, "a", quickWin, record.Played, ann, ben),
		gistOfRound(t, "b-again", quickWin, record.Played, ann, computer),
		gistOfRound(t, "c-lost", quickWin, record.Played, computer, ben),
		gistOfRound(t, "d-both-seats", quickWin, record.Played, ben, ben),
		gistOfRound(t, "e-guest", quickWin, record.Played, record.Seat{Who: record.Local, Player: record.Guest}, ben),
		gistOfRound(t, "f-resigned", "a2a3 resign 1-0", record.Played, ben, ann),
		gistOfRound(t, "g-set-up", `[FEN "8/P6p/8/8/8/8/8/8 w"] a7a8`, record.Played, ben, computer),
		gistOfRound(t, "h-study", quickWin, record.Study, ben, computer),
	}
	index, _ := NewIndex(strings.Join(gists, "\n"))
	var got []string
	for _, award := range index.FindBadges(func() bool { return false }) {
		if award.Badge.Time != 'a' {
			t.Errorf("%+v is not dated by its game", award)
		}
		got = append(got, award.Player+" "+award.Badge.ID+" "+award.Badge.Game)
	}
	if want := []string{"d.ann guards a", "d.ann lightning a", "d.ann photo a"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}

	awards := BadgesOfNewRound(gistOfRound(t, "i", quickWin, record.Played, ben, computer))
	if len(awards) != 3 || awards[0].Player != "d.ben" || awards[0].Badge.Time != 0 {
		t.Errorf("a round that has just ended gives %+v", awards)
	}
}

func TestASacrificeCountsOnlyWithoutHelp(t *testing.T) {
	const sacrifice = "e2e3 g7g6 d2d3 a7a6 d3d4 a6a5 e3e4 h7h6 h2g3 g6g5 f2f3 f7f6 f3f4 g5f4 g3f4 a5a4 a2b3 a4b3 c2b3 c7c6 f4f5 h6h5 " +
		"e4e5 f6g5 f5f6 e7e6 b3c4 c8c7 c4c5 g5g4 e5d6 c7d6 c5d6 b7a6 d4e5 g4g3 e1f2 f8f7 f6e7 d8e7 d6e7 h5h4 e7d8"
	hint := []record.Help{record.Hint}
	for name, c := range map[string]struct {
		blue, red []record.Help
		want      bool
	}{
		"alone":                {nil, nil, true},
		"with a hint":          {hint, nil, false},
		"the loser had a hint": {nil, hint, true},
	} {
		blue := record.Seat{Who: record.Local, Player: "d.ann", Help: c.blue}
		red := record.Seat{Who: record.Local, Player: "d.ben", Help: c.red}
		awards := BadgesOfNewRound(gistOfRound(t, "a", sacrifice, record.Played, blue, red))
		got := slices.ContainsFunc(awards, func(award log.Award) bool { return award.Badge.ID == "sacrifice" })
		if got != c.want {
			t.Errorf("%s: got %+v", name, awards)
		}
	}
}
