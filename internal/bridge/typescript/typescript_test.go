package typescript

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/bridge"
)

const root = "../../.."

func TestTheGeneratedFilesAreFresh(t *testing.T) {
	files, err := Files(root)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		got, _ := os.ReadFile(filepath.Join(root, path))
		if strings.ReplaceAll(string(got), "\r\n", "\n") != want {
			t.Errorf("%s is stale: run `make generate`", path)
		}
	}
}

type mood string

const (
	glad mood = "glad"
	sad  mood = "sad"
)

type sample struct {
	bridge.Move
	// Mood is how it went.
	Mood   mood                `json:"mood"`
	Next   *sample             `json:"next,omitempty"`
	Score  *int                `json:"score"`
	Counts map[bridge.Side]int `json:"counts"`
	Hidden int                 `json:"-"`
}

func TestARequestIsWrittenWithItsTypes(t *testing.T) {
	requests := bridge.Requests{}
	bridge.HandleReporting(requests, "sample.run", func(bridge.Call, sample, func(bool)) ([]mood, error) { return []mood{glad, sad}, nil })
	text, err := Requests(root, nil, requests)
	for _, want := range []string{
		`export const sampleRun = /* @__PURE__ */ workerRequest<Sample, ReadonlyArray<Mood>, boolean>("sample.run");`,
		`export type Mood = "glad" | "sad";`,
		"export interface Sample {\n  from: Square;\n  to: Square;\n  /** Mood is how it went. */\n  mood: Mood;\n" +
			"  next?: Sample;\n  score: number | null;\n  counts: Readonly<Record<Side, number>>;\n}",
	} {
		if err != nil || !strings.Contains(text, want) {
			t.Errorf("%v: no\n%s\nin\n%s", err, want, text)
		}
	}
}

func TestAFieldWithoutAJSONNameIsRefused(t *testing.T) {
	requests := bridge.Requests{}
	bridge.Handle(requests, "sample.bad", func(struct{ Depth int }) (int, error) { return 0, nil })
	if _, err := Requests(root, requests, nil); err == nil || !strings.Contains(err.Error(), "Depth") {
		t.Errorf("got %v", err)
	}
}
