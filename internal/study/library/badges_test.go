package library

import (
	"slices"
	"strings"
	"testing"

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
	never := func() bool { return false }
	index, _ := NewIndex(strings.Join(gists, "\n"))
	search := index.FindBadges(nil, never)
	var got []string
	for _, award := range search.Awards {
		got = append(got, award.Player+" "+award.Badge.ID+" "+award.Badge.Game)
	}
	if want := []string{"d.ann guards a", "d.ann lightning a", "d.ann photo a"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}

	gists = append(gists, gistOfRound(t, "i", quickWin, record.Played, ben, computer))
	index, _ = NewIndex(strings.Join(gists, "\n"))
	later := index.FindBadges(search.Examined, never)
	if len(later.Awards) != 3 || later.Awards[0].Player != "d.ben" {
		t.Errorf("a later search should look only at the new round, and gives %+v", later.Awards)
	}
}
