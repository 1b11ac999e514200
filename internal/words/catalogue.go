// Package words holds the English catalogue, in ICU MessageFormat, and words
// messages for the command line. The page compiles the same catalogue as it is
// built, so this package stays out of the WebAssembly programs.
package words

import (
	_ "embed"
	"encoding/json"
	"sync"

	messageformat "github.com/kaptinlin/messageformat-go/v1"
)

//go:embed en.json
var english []byte

// Catalogue returns the English text of every message, by ID.
var Catalogue = sync.OnceValue(func() (texts map[string]string) {
	if err := json.Unmarshal(english, &texts); err != nil {
		panic("words: en.json: " + err.Error())
	}
	return texts
})

// Use is how a text uses a value.
type Use int

// A later use says more about the value's type than an earlier one.
const (
	Shown Use = iota
	Chosen
	Counted
	Listed
)

// Uses returns the values that a text needs, by name.
func Uses(text string) (map[string]Use, error) {
	tokens, err := messageformat.Parse(text, nil)
	uses := map[string]Use{}
	addUses(uses, tokens)
	return uses, err
}

func addUses(uses map[string]Use, tokens []messageformat.Token) {
	add := func(name string, use Use) { uses[name] = max(uses[name], use) }
	for _, token := range tokens {
		switch token := token.(type) {
		case *messageformat.PlainArg:
			add(token.Arg, Shown)
		case *messageformat.FunctionArg:
			switch token.Key {
			case "list":
				add(token.Arg, Listed)
			case "month":
				add(token.Arg, Shown)
			default:
				add(token.Arg, Counted)
			}
		case *messageformat.Select:
			if token.Type == "select" {
				add(token.Arg, Chosen)
			} else {
				add(token.Arg, Counted)
			}
			for _, choice := range token.Cases {
				addUses(uses, choice.Tokens)
			}
		}
	}
}
