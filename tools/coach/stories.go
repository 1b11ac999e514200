package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach/debrief"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/tools/coach/audit"
)

type storiesCommand struct {
	Dir   string `arg:"" type:"existingdir" help:"A folder of game files."`
	Count int    `default:"30" help:"How many games to tell, spread evenly over the folder."`
	Skip  int    `help:"Leave out so many games first, to get another sample."`
	Deep  bool   `help:"Make deep reviews, and check their proofs."`
	Show  bool   `help:"Print each story beside its graph."`
}

// telling is a real game's story, as its loser hears it.
type telling struct {
	review  review.Review
	debrief debrief.Debrief
	checks  *audit.Audit
}

func (c *storiesCommand) Run() error {
	games, err := sample(c.Dir, c.Count, c.Skip)
	if err != nil {
		return err
	}
	tellings, err := onEveryCore(games, c.tell)
	if err != nil {
		return err
	}
	counts := map[string]int{}
	var faults []string
	for i, t := range tellings {
		if c.Show {
			fmt.Printf("%d. %s\n%s\n", i+1, games[i].Tag("Event"), t)
		}
		counts["story: "+string(t.debrief.Kind)]++
		counts["reader: "+string(t.debrief.Skill)]++
		for _, p := range t.debrief.Proved {
			counts[p.Says.ID]++
		}
		faults = append(faults, t.checks.Faults...)
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		fmt.Printf("%5d  %s\n", counts[name], name)
	}
	if len(faults) > 0 {
		return fmt.Errorf("the stories were wrong %d times:\n%s", len(faults), strings.Join(faults, "\n"))
	}
	return nil
}

func (c *storiesCommand) tell(game notation.Game) (telling, error) {
	const thinly = 50 // tries and hints are the business of `truth`
	judge, checks, played := newCoach(), audit.New(), record.Read(game)
	checks.Every = thinly
	r, err := review.Game(judge, game, nil)
	if err != nil {
		return telling{}, err
	}
	checks.Debriefs(judge, played, r)
	if c.Deep {
		if r, err = checks.Deepen(played, r); err != nil {
			return telling{}, err
		}
	}
	loser := debrief.Readers(played, r, debrief.Viewer{})[0]
	loser.You = true
	return telling{r, debrief.Of(judge, played, r, loser), checks}, nil
}

// String gives the loser's chances at each of their moves, as "number:before>after" where they change, and then the story.
func (t telling) String() string {
	const worthShowing = 6
	var text strings.Builder
	graph := t.review.Graph(t.debrief.Side.Rules())
	for _, m := range t.review.Moves {
		if m.Side != t.debrief.Side {
			continue
		}
		before, after := graph[m.Ply-1], graph[m.Ply]
		fmt.Fprintf(&text, " %d:%d", m.Number, before)
		if max(before-after, after-before) >= worthShowing {
			fmt.Fprintf(&text, ">%d", after)
		}
	}
	fmt.Fprintf(&text, "\n  %s %s\n", words.English(t.debrief.Headline), words.English(t.debrief.Turn.Says))
	if sequel := t.debrief.Sequel; sequel != nil {
		fmt.Fprintf(&text, "  %s\n", words.English(sequel.Says))
	}
	for _, p := range t.debrief.Proved {
		fmt.Fprintf(&text, "  %s\n", words.English(p.Says))
	}
	return text.String()
}
