// Command exercises prints the guide's rules as JSON, from which the page's
// build writes their articles, with diagrams that need no JavaScript.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/breakthrough/breakthrough/internal/learn/guide"
	"github.com/breakthrough/breakthrough/notation"
)

type article struct {
	guide.Rule
	FEN string `json:"fen"`
}

func main() {
	var articles []article
	for _, rule := range guide.Rules {
		articles = append(articles, article{rule, notation.FEN(rule.Position())})
	}
	if err := json.NewEncoder(os.Stdout).Encode(articles); err != nil {
		log.Fatal(err)
	}
}
