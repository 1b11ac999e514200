package main

import (
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine"
)

func TestEachAnimalShowsItsHabit(t *testing.T) {
	for level := engine.MinLevel; level < engine.MaxLevel; level++ {
		habit := habitRow(level)
		found, err := habit.measure(t.Context(), &setup{Games: 30, Seed: 1})
		if err != nil || found.verdict != met {
			t.Errorf("%s: %s, %v", habit.title, found.figure, err)
		}
	}
}
