package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/breakthrough/breakthrough/internal/engine"
)

// workerFigures is what web/bench/worker.mjs prints.
type workerFigures struct {
	NodesPerSecond       float64
	Kernel               string
	SlowestMillis        map[engine.Level]int
	MegabytesAfterRounds map[int]float64
}

// browserRow measures the page's worker in Chromium.
func browserRow(name, title, target, measure string, judge func(workerFigures) (finding, error)) row {
	return row{name, title, target, func(ctx context.Context, s *setup) (finding, error) {
		cmd := exec.CommandContext(ctx, "node", "web/bench/worker.mjs", s.Site, measure)
		cmd.Stderr = os.Stderr
		cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // so that it closes its browser
		out, err := cmd.Output()
		var figures workerFigures
		if err == nil {
			err = json.Unmarshal(out, &figures)
		}
		if err != nil {
			return finding{}, fmt.Errorf("worker.mjs: %w", err)
		}
		return judge(figures)
	}}
}

func wasmSpeedRow() row {
	return browserRow("wasm-speed", ".wasm nodes/s in Chromium", "none", "speed",
		func(figures workerFigures) (finding, error) {
			return finding{figure: fmt.Sprintf("%.2f M, kernel %s", figures.NodesPerSecond/1e6, figures.Kernel)}, nil
		})
}

func timesRow() row {
	return browserRow("times", "Slowest move of a round in Chromium, levels 1 to 9", "250 ms or less", "levels",
		func(figures workerFigures) (finding, error) {
			var times []string
			slowest := 0
			for level := engine.MinLevel; level < engine.MaxLevel; level++ {
				millis, ok := figures.SlowestMillis[level]
				if !ok {
					return finding{}, fmt.Errorf("no time for level %d", level)
				}
				times = append(times, fmt.Sprint(millis))
				slowest = max(slowest, millis)
			}
			figure := fmt.Sprintf("%s ms; level 10 took %d", strings.Join(times, ", "), figures.SlowestMillis[engine.MaxLevel])
			return finding{figure, metIf(slowest <= 250)}, nil
		})
}

func memoryRow() row {
	return browserRow("memory", "Memory of the page's worker after 100 rounds", "Under 100 MB, and flat: within 5% of round 25's", "memory",
		func(figures workerFigures) (finding, error) {
			early, late := figures.MegabytesAfterRounds[25], figures.MegabytesAfterRounds[100]
			if least := min(early, late); least < engine.DefaultHashMB {
				return finding{}, fmt.Errorf("the browser says %.1f MB, which is less than the hash table alone", least)
			}
			return finding{fmt.Sprintf("%.1f MB, and %.1f after 25", late, early), metIf(late < 100 && late <= 1.05*early)}, nil
		})
}
