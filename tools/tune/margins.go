package main

import (
	"fmt"
	"math"
	"reflect"
	"strings"

	"github.com/breakthrough/breakthrough/internal/engine"
)

func valuesOf(margins engine.Margins) []float64 {
	var values []float64
	for _, field := range reflect.ValueOf(margins).Fields() {
		values = append(values, float64(field.Int()))
	}
	return values
}

// marginsOf rounds the values, and lets none be negative.
func marginsOf(values []float64) (margins engine.Margins) {
	for i, value := range values {
		reflect.ValueOf(&margins).Elem().Field(i).SetInt(int64(math.Round(max(value, 0))))
	}
	return margins
}

// nudgesOf makes each nudge large enough to show in games.
func nudgesOf(values []float64) []float64 {
	const (
		share = 0.25
		least = 10
	)
	nudges := make([]float64, len(values))
	for i, value := range values {
		nudges[i] = max(share*value, least)
	}
	return nudges
}

// withChanges returns the margins, but for those named.
func withChanges(margins engine.Margins, changes map[string]int32) (engine.Margins, error) {
	for name, value := range changes {
		field := reflect.ValueOf(&margins).Elem().FieldByName(name)
		if !field.IsValid() || value < 0 {
			return margins, fmt.Errorf("%s=%d: it takes values from 0 up, like %s", name, value, formatMargins(margins))
		}
		field.SetInt(int64(value))
	}
	return margins, nil
}

// formatMargins writes margins as --from reads them.
func formatMargins(margins engine.Margins) string {
	var parts []string
	for field, value := range reflect.ValueOf(margins).Fields() {
		parts = append(parts, fmt.Sprintf("%s=%d", field.Name, value.Int()))
	}
	return strings.Join(parts, ",")
}
