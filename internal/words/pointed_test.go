package words

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The page marks each square that a message names, and draws an arrow for each move. A twin may point at those only.
var pointers = []struct {
	words *regexp.Regexp
	// values are those of the original that put such a thing on the board.
	values []string
}{
	{regexp.MustCompile(`(?i)marked piece|piece marked`), []string{"piece", "square"}},
	{regexp.MustCompile(`(?i)(marked|this) square`), []string{"square"}},
	{regexp.MustCompile(`(?i)(this|that) (piece|guard)`), []string{"piece", "square", "from", "move", "played", "squares"}},
	{regexp.MustCompile(`(?i)arrow|green move`), []string{"move", "better", "to"}},
}

func TestATwinPointsOnlyAtWhatItsOriginalNames(t *testing.T) {
	pointing := 0
	for id, twin := range Catalogue() {
		original, isTwin := strings.CutPrefix(id, "pointed.")
		if !isTwin {
			continue
		}
		named, err := Uses(Catalogue()[original])
		if err != nil {
			t.Fatal(err)
		}
		for _, pointer := range pointers {
			phrase := pointer.words.FindString(twin)
			if phrase == "" {
				continue
			}
			pointing++
			if !slices.ContainsFunc(pointer.values, func(name string) bool { _, isNamed := named[name]; return isNamed }) {
				t.Errorf("%s says %q, and its original names none of %v", id, phrase, pointer.values)
			}
		}
	}
	if pointing == 0 {
		t.Error("no twin points at anything")
	}
}
