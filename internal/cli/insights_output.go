package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/breakthrough/breakthrough/internal/study/insight"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// printedInsights is the JSON of `insights --json`, which scripts rely on.
type printedInsights struct {
	Player   []string         `json:"player"`
	Blue     insight.Score    `json:"blue"`
	Red      insight.Score    `json:"red"`
	Reviewed int              `json:"reviewed"`
	Sections []printedSection `json:"sections"`
	Findings []printedFinding `json:"findings"`
}

type printedSection struct {
	Topic   insight.Topic `json:"topic"`
	Title   string        `json:"title"`
	Text    string        `json:"text"`
	Measure string        `json:"measure,omitempty"`
	Percent bool          `json:"percent"`
	Rows    []printedRow  `json:"rows"`
}

type printedRow struct {
	Figure string `json:"figure"`
	Label  string `json:"label"`
	Value  int    `json:"value"`
	Games  int    `json:"games"`
}

type printedFinding struct {
	Habit string `json:"habit"`
	Name  string `json:"name"`
	Text  string `json:"text"`
	Games int    `json:"games"`
	Stage string `json:"stage"`
}

func insightsJSON(names []string, r insight.Report) printedInsights {
	printed := printedInsights{names, r.Blue, r.Red, r.Reviewed, nil, []printedFinding{}}
	for _, s := range r.Sections {
		section := printedSection{Topic: s.Topic, Title: words.English(s.Title), Text: words.Sentences(s.Says), Percent: s.Percent, Rows: []printedRow{}}
		if s.Measure != nil {
			section.Measure = words.English(*s.Measure)
		}
		for _, row := range s.Rows {
			section.Rows = append(section.Rows, printedRow{row.Figure, words.English(row.Label), row.Value, row.Games})
		}
		printed.Sections = append(printed.Sections, section)
	}
	for _, f := range r.Findings {
		text := words.Sentences([]message.Message{f.Says, f.Advice})
		printed.Findings = append(printed.Findings, printedFinding{f.Habit, words.English(f.Name), text, f.Games, f.Stage})
	}
	return printed
}

func insightsText(names []string, r insight.Report) string {
	var text strings.Builder
	printed := insightsJSON(names, r)
	fmt.Fprintf(&text, "%s: %s, %d reviewed\n", strings.Join(names, ", "), counted(r.Games(), "finished game", "finished games"), r.Reviewed)
	for _, section := range printed.Sections {
		fmt.Fprintf(&text, "\n%s\n  %s\n", section.Title, section.Text)
		table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
		for _, row := range section.Rows {
			fmt.Fprintf(table, "    %s\t", row.Label)
			if section.Percent {
				fmt.Fprintf(table, "%s %3d%%\t", section.Measure, row.Value)
			} else if section.Measure != "" {
				fmt.Fprintf(table, "%s %3d\t", section.Measure, row.Value)
			}
			fmt.Fprintln(table, counted(row.Games, "game", "games"))
		}
		_ = table.Flush() // Writing to a builder never fails.
	}
	fmt.Fprintf(&text, "\n%s\n  %s\n", words.English(message.New("insights.findings", nil)), words.English(r.Verdict))
	for i, finding := range printed.Findings {
		stage := message.New("review.summary.stage", message.Values{"stage": r.Findings[i].StageTitle})
		fmt.Fprintf(&text, "  %d. %s\n     %s\n     %s\n", i+1, finding.Name, finding.Text, words.English(stage))
	}
	return text.String()
}
