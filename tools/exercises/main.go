// Command exercises prints the guide's exercises as JSON, from which the page's
// build draws the diagrams that need no JavaScript.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/breakthrough/breakthrough/internal/guide"
	"github.com/breakthrough/breakthrough/internal/guide/lesson"
	"github.com/breakthrough/breakthrough/notation"
)

type exercise struct {
	Kind     string `json:"kind"`
	ID       string `json:"id"`
	FEN      string `json:"fen"`
	Blue     string `json:"blue"`
	Red      string `json:"red"`
	Task     string `json:"task"`
	Marked   string `json:"marked"`
	MarkedAs string `json:"markedAs"`
}

func describe(kind string, e guide.Exercise) exercise {
	return exercise{kind, e.ID, notation.FEN(e.Position()), e.Blue, e.Red, e.Task, e.Marked, e.MarkedAs}
}

func main() {
	var all []exercise
	for _, step := range guide.Steps {
		all = append(all, describe("rule", step.Exercise))
	}
	for _, l := range lesson.All {
		all = append(all, describe("lesson", l.Exercise))
	}
	if err := json.NewEncoder(os.Stdout).Encode(all); err != nil {
		log.Fatal(err)
	}
}
