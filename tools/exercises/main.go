// Command exercises prints the guide's steps as JSON, from which the page's
// build writes their articles, with diagrams that need no JavaScript.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/breakthrough/breakthrough/internal/learn/guide"
	"github.com/breakthrough/breakthrough/notation"
)

type step struct {
	guide.Step
	FEN string `json:"fen"`
}

func main() {
	var steps []step
	for _, s := range guide.Steps() {
		steps = append(steps, step{s, notation.FEN(s.Position())})
	}
	if err := json.NewEncoder(os.Stdout).Encode(steps); err != nil {
		log.Fatal(err)
	}
}
