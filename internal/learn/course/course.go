// Package course takes a player from the first move to a whole round. Chapters,
// stages and exercises are data, and progress is worked out from the log.
package course

import (
	"bytes"
	"embed"
	"encoding/json"
	"io/fs"
	"slices"
	"sync"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/guide"
)

// Chapter is a few stages, and then a round against the computer.
type Chapter struct {
	// ID is the address of its round: #/learn/ID.
	ID     string       `json:"id"`
	Title  guide.Phrase `json:"title"`
	Level  level.Level  `json:"level"`
	Stages []Stage      `json:"stages"`
}

// Stage teaches one idea.
type Stage struct {
	// ID is its address: #/learn/ID.
	ID    string       `json:"id"`
	Title guide.Phrase `json:"title"`
	// ForBeginners has the coach say "this piece" and point at it, and name no square.
	ForBeginners bool `json:"forBeginners,omitempty"`
	// Cures names the coach's causes that lead here, by code or by the ID of a sentence.
	Cures     []string   `json:"cures,omitempty"`
	Idea      Idea       `json:"idea"`
	Exercises []Exercise `json:"exercises"`
}

//go:embed chapters/*.json
var files embed.FS

// Chapters returns the course in order. It panics at a misspelt field, which any test then shows.
var Chapters = sync.OnceValue(func() []Chapter {
	names, _ := fs.Glob(files, "chapters/*.json")
	chapters := make([]Chapter, len(names))
	for i, name := range names {
		text, _ := files.ReadFile(name)
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&chapters[i]); err != nil {
			panic("course: " + name + ": " + err.Error())
		}
	}
	return chapters
})

// Stages returns the stages of every chapter, in order.
var Stages = sync.OnceValue(func() (stages []Stage) {
	for _, chapter := range Chapters() {
		stages = append(stages, chapter.Stages...)
	}
	return stages
})

// FindStage returns the stage with an ID.
func FindStage(id string) (Stage, bool) {
	return firstStage(func(s Stage) bool { return s.ID == id })
}

// FindExercise returns the exercise with an ID.
func FindExercise(id string) (Exercise, bool) {
	stage, found := StageOf(id)
	if !found {
		return Exercise{}, false
	}
	return stage.Exercises[stage.indexOf(id)], true
}

// ChapterOf returns the index of the chapter that has an exercise, or that has the ID itself. It is -1 if none does.
func ChapterOf(id string) int {
	return slices.IndexFunc(Chapters(), func(c Chapter) bool {
		return c.ID == id || slices.ContainsFunc(c.Stages, func(s Stage) bool { return s.indexOf(id) >= 0 })
	})
}

// StageOf returns the stage that has an exercise.
func StageOf(exercise string) (Stage, bool) {
	return firstStage(func(s Stage) bool { return s.indexOf(exercise) >= 0 })
}

func (s Stage) indexOf(exercise string) int {
	return slices.IndexFunc(s.Exercises, func(e Exercise) bool { return e.ID == exercise })
}

// StageFor returns the stage that teaches how to avoid a mistake, given the
// coach's note on its cause. A sentence is more telling than the code.
func StageFor(cause coach.Note) (Stage, bool) {
	for _, said := range cause.Messages {
		if stage, ok := firstStage(func(s Stage) bool { return slices.Contains(s.Cures, said.ID) }); ok {
			return stage, true
		}
	}
	return firstStage(func(s Stage) bool { return slices.Contains(s.Cures, string(cause.Code)) })
}

func firstStage(fits func(Stage) bool) (Stage, bool) {
	if i := slices.IndexFunc(Stages(), fits); i >= 0 {
		return Stages()[i], true
	}
	return Stage{}, false
}
