package notation_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	catalogue "github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
)

func TestACauseHoldsValuesAndNoWords(t *testing.T) {
	_, err := notation.ParseGame("a3\nPb6")
	want := notation.Cause{ID: "record.at-move", Values: map[string]any{
		"game": 1, "line": 2, "move": 1, "side": "red", "text": "Pb6",
		"why": notation.Cause{ID: "record.ambiguous-move-of-three", Values: map[string]any{"first": "a7", "second": "b7", "third": "c7"}},
	}}
	if got, ok := notation.CauseOf(fmt.Errorf("wrapped: %w", err)); !ok || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if got, ok := notation.CauseOf(errors.New("the disk is full")); ok {
		t.Errorf("another's error gave %+v", got)
	}
}

// provoke returns errors and notices that between them have every cause.
func provoke() (faults []error, notices []notation.Notice) {
	texts := append(seeds(),
		strings.Repeat(" ", notation.MaxFileSize+1), strings.Repeat("(;W[agaf])", notation.MaxGames+1),
		gameOfSize(notation.MaxGameSize+1), gameOfMoves(notation.MaxGameMoves+1), "a3"+strings.Repeat("(a3", 65),
		strings.Repeat("\n", 1234)+"a4", "a3\n{}", ludiiPlayedOn)
	for _, text := range texts {
		file, err := notation.Read(strings.NewReader(text))
		faults = append(faults, err)
		for i := 0; err == nil && i < file.Len(); i++ {
			game, err := file.Game(i)
			faults, notices = append(faults, err), append(notices, game.Notices...)
		}
	}
	for fen := range badFENs {
		_, err := notation.ParseFEN(fen)
		faults = append(faults, err)
	}
	_, err := notation.ParseGame("a3 *\nb3 *")
	return append(faults, err), notices
}

func TestTheCatalogueSaysWhatEveryCauseSays(t *testing.T) {
	seen := map[string]bool{}
	check := func(cause notation.Cause, want string) {
		if got, err := catalogue.Format(message.FromCause(cause)); err != nil || got != want {
			t.Errorf("%s: got %q, %v, want %q", cause.ID, got, err, want)
		}
		for ok := true; ok; cause, ok = cause.Values["why"].(notation.Cause) {
			seen[cause.ID] = true
		}
	}
	faults, notices := provoke()
	for _, err := range faults {
		if err != nil {
			cause, _ := notation.CauseOf(err)
			check(cause, err.Error())
		}
	}
	for _, notice := range notices {
		check(notice.Cause(), notice.String())
	}
	for id := range catalogue.Catalogue() {
		if strings.HasPrefix(id, "record.") && !seen[id] {
			t.Errorf("no input here gives %s", id)
		}
	}
}
