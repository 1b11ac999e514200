package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/agnivade/levenshtein"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/library"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/notation"
)

type insightsCommand struct {
	File   string   `arg:"" help:"Games in any format that convert reads; - reads standard input."`
	Player []string `required:"" sep:"none" placeholder:"NAME" help:"The player's name in the games. Repeat it for a player with several."`
	Review int      `default:"20" placeholder:"N" help:"Review the player's last N games (default: 20); 0 reviews none."`
	JSON   bool     `help:"Print the report as JSON."`
}

func (c *insightsCommand) Validate() error {
	if c.Review < 0 {
		return errors.New("--review cannot be negative")
	}
	for i, name := range c.Player {
		c.Player[i] = library.TidyName(name)
		if c.Player[i] == "" {
			return errors.New("--player needs a name")
		}
	}
	return nil
}

func (c *insightsCommand) Run(ctx context.Context, console Console) error {
	records, err := readRecords(c.File, console)
	if err != nil {
		return err
	}
	games, unread := shelve(ctx, records, console)
	if err := ctx.Err(); err != nil {
		return err
	}
	if len(games) == 0 {
		return errors.New("no game could be read")
	}
	if err := checkNames(c.Player, games.index(nil).People()); err != nil {
		return err
	}
	if own := games.index(c.Player); own.Insights().Games() > 0 {
		if err := games.review(ctx, own.Backlog(c.Review).Waiting, console); err != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
	report := games.index(c.Player).Insights()
	if c.JSON {
		err = printJSON(console, insightsJSON(c.Player, report))
	} else {
		_, err = io.WriteString(console.Out, insightsText(c.Player, report))
	}
	if err == nil && unread > 0 {
		err = fmt.Errorf("read %d of %d games", records.Len()-unread, records.Len())
	}
	return err
}

// shelf holds a file's games by ID, as My games would after importing it.
type shelf map[string]*library.Entry

func shelve(ctx context.Context, records *notation.File, console Console) (games shelf, unread int) {
	games, repeats := shelf{}, 0
	for batch := range library.Batches(records, library.Index{}.Matcher(), time.Now().UnixMilli()) {
		for _, said := range slices.Concat(batch.Problems, batch.Notices) {
			fmt.Fprintf(console.Err, "breakthrough: %s\n", words.English(said))
		}
		for _, entry := range batch.Entries {
			if games[entry.Game.ID] != nil {
				repeats++
			} else {
				games[entry.Game.ID] = &entry
			}
		}
		unread += len(batch.Problems)
		if ctx.Err() != nil {
			break
		}
	}
	if repeats > 0 {
		fmt.Fprintf(console.Err, "breakthrough: left out %s of another game in the file\n", counted(repeats, "repeat", "repeats"))
	}
	return games, unread
}

func (s shelf) index(names []string) library.Index {
	var gists strings.Builder
	for _, entry := range s {
		gists.WriteString(entry.Gist + "\n")
	}
	index, _ := library.NewIndex(gists.String())
	// No player has claimed these games, so they are all those of the empty ID.
	return index.Of(library.Viewer{Someone: record.Someone{IDs: []string{""}, Aliases: names}})
}

// review gives each core a game at a time.
func (s shelf) review(ctx context.Context, waiting []library.Unreviewed, console Console) error {
	bar := newProgress(console.Err, "Reviewing", len(waiting))
	defer bar.finish()
	coaches := newCoaches(ctx, min(runtime.GOMAXPROCS(0), len(waiting)))
	failures := make([]error, len(coaches))
	var taken, done atomic.Int64
	var threads sync.WaitGroup
	for thread, c := range coaches {
		threads.Go(func() {
			for next := int(taken.Add(1)); next <= len(waiting) && failures[thread] == nil; next = int(taken.Add(1)) {
				failures[thread] = reviewEntry(c, s[waiting[next-1].ID])
				bar.update(int(done.Add(1)), "")
			}
		})
	}
	threads.Wait()
	return cmp.Or(failures...)
}

func reviewEntry(c *coach.Coach, entry *library.Entry) error {
	game, err := entry.Game.Open()
	if err != nil {
		return err
	}
	made, err := review.Game(c, game.Notation(), nil)
	if err != nil {
		return err
	}
	entry.Game.Review, err = json.Marshal(made)
	if err != nil {
		return err
	}
	*entry, err = entry.Game.Entry(game)
	return err
}

// checkNames refuses a name that is in no game, and offers the likely ones.
func checkNames(names []string, people []library.Person) error {
	people = slices.DeleteFunc(people, func(p library.Person) bool { return p.Name == "" })
	if len(people) == 0 {
		return errors.New("the games name no players")
	}
	for _, name := range names {
		if !slices.ContainsFunc(people, func(p library.Person) bool { return strings.EqualFold(p.Name, name) }) {
			return fmt.Errorf("no game has a player named %q. Likely names: %s", name, strings.Join(likelyNames(name, people), ", "))
		}
	}
	return nil
}

// likelyNames returns the names that are spelt most alike, and always the one with most games.
func likelyNames(typed string, people []library.Person) (likely []string) {
	const mostAlike, longest = 4, 200
	typed = strings.ToLower(fmt.Sprintf("%.*s", longest, typed))
	distances := map[string]int{}
	for _, p := range people {
		if name := strings.ToLower(p.Name); !strings.Contains(name, typed) {
			distances[p.Key] = levenshtein.ComputeDistance(typed, name)
		}
	}
	commonest := people[0]
	alike := slices.DeleteFunc(slices.Clone(people), func(p library.Person) bool { return distances[p.Key] > len(typed)/3+1 })
	slices.SortStableFunc(alike, func(a, b library.Person) int { return distances[a.Key] - distances[b.Key] })
	alike = alike[:min(len(alike), mostAlike)]
	if !slices.ContainsFunc(alike, func(p library.Person) bool { return p.Key == commonest.Key }) {
		alike = append(alike, commonest)
	}
	for _, p := range alike {
		likely = append(likely, fmt.Sprintf("%q (%s)", p.Name, counted(p.Games, "game", "games")))
	}
	return likely
}
