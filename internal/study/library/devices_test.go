package library

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/play/round"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/rules"
)

// device joins a session, a stored log and My games as the page does.
type device struct {
	t       rapid.TB
	session *round.Session
	events  map[string]*log.Event
	games   shelf
}

func newDevice(t rapid.TB) *device {
	return &device{t: t, session: round.NewSession(), events: map[string]*log.Event{}, games: shelf{}}
}

func (d *device) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *device) addEvents(events []*log.Event) {
	for _, event := range events {
		if d.events[event.ID] == nil {
			d.events[event.ID] = event
		}
	}
}

func (d *device) log() []*log.Event { return slices.Collect(maps.Values(d.events)) }

func (d *device) storePending() {
	for head := d.session.Log(); len(head.Pending) > 0; {
		receipt := log.Receipt{Expected: head.Ledger.Events, Before: len(d.events)}
		for _, event := range head.Pending {
			receipt.IDs = append(receipt.IDs, event.ID)
		}
		d.addEvents(head.Pending)
		receipt.After = len(d.events)
		head.Stored(receipt)
	}
}

// store carries all that waits in the session to the log and My games, and then reloads the session.
func (d *device) store() {
	d.storePending()
	if d.session.Log().Stale {
		d.session.Recounted(log.Sum(d.log()))
	}
	waiting, receipt := d.session.Unfiled()
	for _, saved := range waiting {
		r, err := saved.Load()
		d.must(err)
		entry, err := RoundEntry(r.Record(), time.UTC, 1)
		d.must(err)
		d.games.add(d.t, entry)
	}
	d.session.Filed(receipt)
	var err error
	d.session, err = round.Load([]byte(d.save()), "")
	d.must(err)
}

func (d *device) save() string {
	save, err := d.session.Save()
	d.must(err)
	return string(save)
}

func (d *device) export() []byte {
	contents := Contents{Head: &BackupHeader{Sections: Sections{Play: d.save()}}, Last: true}
	for _, id := range slices.Sorted(maps.Keys(d.events)) {
		value, _ := json.Marshal(d.events[id])
		contents.Events = append(contents.Events, value)
	}
	for _, id := range slices.Sorted(maps.Keys(d.games)) {
		contents.Games = append(contents.Games, valueOf(d.games[id].Game))
	}
	text, err := WriteBackup(contents)
	d.must(err)
	return []byte(text)
}

// restore takes the suggested answers, unless answer changes them. It returns whom it asked about.
func (d *device) restore(backup []byte, answer func(*round.Newcomer)) []round.Newcomer {
	reader := NewBackupReader(d.games.index(d.t).Matcher())
	part, err := reader.Read(backup)
	d.must(err)
	summary, err := reader.Summary()
	d.must(err)
	theirs, err := round.Load([]byte(summary.Save), "")
	d.must(err)
	whole := !d.session.HasHistory() && len(d.games) == 0
	var asked []round.Newcomer
	if !whole {
		asked = d.session.Newcomers(summary.Players)
		for i := range asked {
			if answer != nil {
				answer(&asked[i])
			}
		}
		d.must(d.session.Welcome(asked))
	}
	d.storePending()
	d.addEvents(reader.Events())
	ended := log.Ended(d.log(), append(summary.OpenRounds, d.session.OpenRounds()...))
	d.session.Restore(round.Restored{Session: theirs, Ledger: log.Sum(d.log()), Ended: ended, Whole: whole})
	d.store()
	d.games.add(d.t, part.Entries...)
	return asked
}

// move plays a piece on, mostly the one that is furthest, so that rounds end soon.
func (d *device) move(choice int) {
	r := d.session.Round()
	moves := r.Position().Moves()
	if r.Over() {
		return
	}
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return int(b.To) - int(a.To) })
	if r.Position().Turn() == rules.Red {
		slices.Reverse(moves)
	}
	d.session.Unpause()
	play := d.session.Play
	if r.ComputerToMove() {
		play = d.session.PlayComputer
	}
	d.must(play(r.Position(), moves[choice%len(moves)]))
}

func (d *device) playOut() {
	for !d.session.Round().Over() {
		d.move(0)
	}
	d.store()
}

func (d *device) idOf(name string) string {
	for _, player := range d.session.Players() {
		if player.Name == name {
			return player.ID
		}
	}
	d.t.Fatalf("there is no %q among %+v", name, d.session.Players())
	return ""
}

// state is all that a second restore must leave as it is.
func (d *device) state() string {
	text, _ := json.Marshal([]any{d.tables(), d.session.Players(), d.session.Current(), d.session.Log().Ledger, d.events, d.games})
	return string(text)
}

type savedTable struct {
	Player   string
	Settings round.TableSettings
	Round    round.Saved
}

// tables reads the save, in which the table for two has no player.
func (d *device) tables() map[string]savedTable {
	var saved struct {
		Tables []savedTable
		ForTwo savedTable
	}
	d.must(json.Unmarshal([]byte(d.save()), &saved))
	tables := map[string]savedTable{}
	for _, table := range append(saved.Tables, saved.ForTwo) {
		// A restore stops the clock, which is no change to the round.
		table.Round.Spent = 0
		tables[table.Player] = table
	}
	return tables
}

// finished returns what must never change of each finished game.
func (d *device) finished() map[string]string {
	games := map[string]string{}
	for id, entry := range d.games {
		game, err := entry.Game.Open()
		d.must(err)
		if game.Over() {
			seats := game.Seats
			seats[0].Help, seats[1].Help = nil, nil
			games[id] = fmt.Sprint(game.Played(), game.Ending, seats, game.Terms)
		}
	}
	return games
}

// checkCounts holds each player's totals against the finished games in which they have a seat.
func (d *device) checkCounts() {
	ledger := &d.session.Log().Ledger
	for _, player := range d.session.Players() {
		account := ledger.Account(player.ID)
		someone := record.Someone{IDs: account.IDs}
		var wins, losses, unnamed, duels int
		for _, entry := range d.games {
			game := entry.Game
			_, againstComputer := game.Human()
			blue, red := game.Seats[rules.Blue], game.Seats[rules.Red]
			won := someone.Sits(game.Seats[game.Ending.Winner])
			switch {
			case !game.Over() || !someone.Sits(blue) && !someone.Sits(red), againstComputer && game.Terms.Handicapped():
			case againstComputer && won:
				wins++
			case againstComputer:
				losses++
			case blue.Player == red.Player:
				unnamed++
			case won:
				duels++
			}
		}
		for _, score := range account.Tally.Computer {
			wins -= score.Wins
			losses -= score.Losses
		}
		for _, count := range account.Wins {
			duels -= count
		}
		if wins != 0 || losses != 0 || duels != 0 || unnamed != account.Tally.Blue+account.Tally.Red {
			d.t.Fatalf("%+v is out by %d wins, %d losses and %d duels, with %d unnamed rounds", account, wins, losses, duels, unnamed)
		}
	}
}

// step does one random thing, and reports whether that may change the settings of the table that is shown.
func (d *device) step(t *rapid.T, clock *int64, backups *[][]byte) (choseSettings bool) {
	s := d.session
	anyPlayer := func() string { return rapid.SampledFrom(s.Players()).Draw(t, "player").ID }
	settings := s.Settings()
	// A refusal is a fine outcome of any of these, so their errors are not looked at.
	switch rapid.SampledFrom([]string{
		"move", "move", "play out", "play out", "undo", "redo", "hint", "resign", "new", "bring back", "resume", "switch", "other table",
		"add", "rename", "part", "terms", "terms", "export", "export", "restore", "restore", "set the clock",
	}).Draw(t, "step") {
	case "move":
		d.move(rapid.IntRange(0, 5).Draw(t, "move"))
	case "play out":
		d.playOut()
	case "undo":
		_ = s.Undo()
	case "redo":
		_ = s.Redo()
	case "hint":
		_ = s.Help(record.Hint)
	case "resign":
		_ = s.Resign(record.Side(s.Round().Person()))
	case "new":
		s.NewRound()
	case "bring back":
		return s.BringBack() == nil
	case "resume":
		return d.resumeAny()
	case "switch":
		d.must(s.SwitchPlayer(anyPlayer()))
	case "other table":
		settings.Computer = !settings.Computer
		d.must(s.Configure(settings))
		// Two named players are seated at an empty table for two.
		return !settings.Computer
	case "add":
		_, _ = s.AddPlayer(rapid.SampledFrom([]string{"Ann", "Ben"}).Draw(t, "name"), "")
	case "rename":
		_ = s.EditPlayer(anyPlayer(), rapid.SampledFrom([]string{"Ann", "Ben", "Mum"}).Draw(t, "name"), "")
	case "part":
		for _, link := range s.Joins(anyPlayer()) {
			_ = s.PartPlayers(link)
		}
	case "terms":
		settings.Level = level.Level(rapid.IntRange(1, 3).Draw(t, "level"))
		settings.Match = rapid.Bool().Draw(t, "match")
		settings.Human = record.Side(rapid.IntRange(0, 1).Draw(t, "side"))
		settings.Terms = rapid.SampledFrom([]record.Terms{{}, {}, {Handicap: [2]int{2, 0}}, {Clock: record.Clock{Initial: 600}}}).Draw(t, "terms")
		if !settings.Computer {
			settings.Pair = [2]string{anyPlayer(), anyPlayer()}
		}
		return s.Configure(settings) == nil
	case "export":
		*backups = append(*backups, d.export())
	case "restore":
		if len(*backups) > 0 {
			d.restoreTwice(t, (*backups)[rapid.IntRange(0, len(*backups)-1).Draw(t, "backup")])
		}
	case "set the clock":
		*clock = rapid.Int64Range(0, 4e12).Draw(t, "time")
	}
	return false
}

func (d *device) resumeAny() bool {
	for _, id := range slices.Sorted(maps.Keys(d.games)) {
		game, err := Resume(d.games[id].Game)
		if err == nil {
			r, err := round.SaveGame(game).Load()
			d.must(err)
			return d.session.Resume(r) == nil
		}
	}
	return false
}

func (d *device) restoreTwice(t *rapid.T, backup []byte) {
	choices := append(d.session.Players(), round.Player{})
	d.restore(backup, func(newcomer *round.Newcomer) { newcomer.Is = rapid.SampledFrom(choices).Draw(t, "answer").ID })
	once := d.state()
	if asked := d.restore(backup, nil); len(asked) > 0 || d.state() != once {
		t.Fatalf("a second restore asked about %v, and changed\n%s\nto\n%s", asked, once, d.state())
	}
}

// useClock makes the session's time and IDs the same in every run.
func useClock(t *testing.T, clock *int64) {
	realNow, realID := round.Now, round.NewID
	t.Cleanup(func() { round.Now, round.NewID = realNow, realID })
	ids := 0
	round.Now = func() int64 { *clock++; return *clock }
	round.NewID = func() string { ids++; return "id" + strconv.Itoa(ids) }
}

func TestTwoDevicesMixNobodyUpAndLoseNothing(t *testing.T) {
	var clock int64
	useClock(t, &clock)
	property.Check(t, func(t *rapid.T) {
		clock = 1.8e12
		devices := []*device{newDevice(t), newDevice(t)}
		var backups [][]byte
		for range 60 {
			d := devices[rapid.IntRange(0, 1).Draw(t, "device")]
			finished, tables, hadHistory := d.finished(), d.tables(), d.session.HasHistory()
			choseSettings := d.step(t, &clock, &backups)
			d.store()

			finishedNow := d.finished()
			for id, game := range finished {
				if finishedNow[id] != game {
					t.Fatalf("a finished round changed from %s to %s", game, finishedNow[id])
				}
			}
			d.checkCounts()
			shown := ""
			if d.session.Settings().Computer {
				shown = d.session.Current()
			}
			for player, table := range d.tables() {
				before, existed := tables[player]
				if pair := before.Settings.Pair; d.session.Log().Ledger.SamePerson(pair[0], pair[1]) {
					// A pair who turn out to be one person leave the table.
					before.Settings.Pair = table.Settings.Pair
				}
				if existed && hadHistory && table.Settings != before.Settings && (player != shown || !choseSettings) {
					t.Fatalf("the settings of %q changed from %+v to %+v", player, before.Settings, table.Settings)
				}
			}
		}
	})
}

// roundsOf counts each player's games, by name.
func (d *device) roundsOf() map[string]int {
	counts := map[string]int{}
	for _, player := range d.session.Players() {
		viewer := Viewer{Someone: record.Someone{IDs: d.session.Log().Ledger.Account(player.ID).IDs}}
		counts[player.Name] = d.games.index(d.t).Of(viewer).Len()
	}
	d.checkCounts()
	return counts
}

func TestWhoIsAskedAboutAndWhatIsSuggested(t *testing.T) {
	named := func(names ...string) *device {
		d := newDevice(t)
		if names[0] != "" {
			d.must(d.session.EditPlayer(d.session.Current(), names[0], ""))
		}
		for _, name := range names[1:] {
			_, err := d.session.AddPlayer(name, "")
			d.must(err)
			d.must(d.session.SwitchPlayer(d.idOf(name)))
		}
		d.playOut()
		return d
	}
	for _, c := range []struct {
		here, there []string
		want        map[string]int
	}{
		{[]string{"Ann"}, []string{"Ben"}, map[string]int{"Ann": 1, "Ben": 1}},
		{[]string{"Ann"}, []string{"ANN"}, map[string]int{"Ann": 2}},
		{[]string{"Ann", "Ben"}, []string{""}, map[string]int{"Ann": 0, "Ben": 2}},
		{[]string{""}, []string{"Ben"}, map[string]int{"": 1, "Ben": 1}},
		{[]string{"Ann", "Ben"}, []string{"", "Ann"}, map[string]int{"Ann": 1, "Ben": 1, "": 0}},
	} {
		d := named(c.here...)
		current := d.session.Current()
		asked := d.restore(named(c.there...).export(), nil)
		if len(asked) != len(c.there) || !maps.Equal(d.roundsOf(), c.want) || d.session.Current() != current {
			t.Errorf("%q, then %q: asked about %+v, and has %v", c.here, c.there, asked, d.roundsOf())
		}
	}

	d := named("Ann")
	d.restore(named("Ben").export(), func(ben *round.Newcomer) { ben.Is = d.session.Current() })
	joined := d.roundsOf()
	d.must(d.session.PartPlayers(d.session.Joins(d.session.Current())[0]))
	d.store()
	if !maps.Equal(joined, map[string]int{"Ann": 2}) || !maps.Equal(d.roundsOf(), map[string]int{"Ann": 1, "Ben": 1}) {
		t.Errorf("a wrong answer gave %v, and taking it back %v", joined, d.roundsOf())
	}
}

func TestAnEmptyDeviceBecomesLikeTheBackupsButKeepsItsLanguage(t *testing.T) {
	configure := func(d *device, language string, opponent level.Level) {
		settings := d.session.Settings()
		settings.Looks = round.Looks{Language: language, Board: language}
		settings.Level = opponent
		d.must(d.session.Configure(settings))
	}
	old, d := newDevice(t), newDevice(t)
	configure(old, "de", 5)
	configure(d, "fr", 1)
	old.move(0)
	asked := d.restore(old.export(), nil)
	settings := d.session.Settings()
	if len(asked) > 0 || d.session.Round().ID != old.session.Round().ID || settings.Level != 5 || settings.Looks != (round.Looks{Language: "fr", Board: "de"}) {
		t.Errorf("asked about %v, and has %+v", asked, settings)
	}
}

func TestTotalsOutliveTheDatabaseAndDoNotDoubleWithItsBackup(t *testing.T) {
	d := newDevice(t)
	d.must(d.session.EditPlayer(d.session.Current(), "Ann", "cat"))
	playOne := func() {
		d.session.NewRound()
		d.playOut()
	}
	playOne()
	backup := d.export()
	playOne()
	d.events = map[string]*log.Event{}
	playOne()
	for range 2 {
		account := d.session.Account()
		if score := account.Tally.Against(level.Default); score.Wins+score.Losses != 3 || account.Rating.Rounds != 3 || account.Name != "Ann" {
			t.Errorf("got %+v", account)
		}
		d.restore(backup, nil)
	}
}

func sharedBackup(t *testing.T, name string) []byte {
	data, err := os.ReadFile("../../../../shared/backups/" + name + ".jsonl")
	if err != nil {
		t.Skip("../shared/backups is absent")
	}
	return data
}

func TestVersion2sIDsFromNamesProveNothing(t *testing.T) {
	d := newDevice(t)
	d.restore(sharedBackup(t, "renamed-tablet"), nil)
	d.restore(sharedBackup(t, "renamed-phone"), nil)
	if want := map[string]int{"Mum": 1, "Ann": 2}; !maps.Equal(d.roundsOf(), want) {
		t.Errorf("got %v, want %v", d.roundsOf(), want)
	}
}

func TestARoundThatWasWonSinceTheBackupStaysWon(t *testing.T) {
	d := newDevice(t)
	d.restore(sharedBackup(t, "family"), nil)
	d.playOut()
	d.session.NewRound()
	before := d.state()
	d.restore(sharedBackup(t, "family"), nil)
	if d.state() != before {
		t.Errorf("from\n%s\nto\n%s", before, d.state())
	}
}

// A backup of version 2 holds the totals that its page showed, beside the events that they came from.
func TestVersion2sLogAddsUpToWhatVersion2Showed(t *testing.T) {
	paths, _ := filepath.Glob("../../../web/e2e/fixtures/v2/*.jsonl")
	if len(paths) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, path := range paths {
		backup, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		reader := NewBackupReader(Index{}.Matcher())
		_, _ = reader.Read(backup)
		shown := reader.session.Log().Ledger
		summed := log.Sum(reader.Events())
		if len(summed.Accounts) != len(shown.Accounts) {
			t.Fatalf("%s has %+v, want %+v", path, summed.Accounts, shown.Accounts)
		}
		for _, want := range shown.Accounts {
			got := summed.Account(want.IDs[0])
			if got.Profile != want.Profile || !reflect.DeepEqual(got.Tally, want.Tally) || got.Ladder != want.Ladder ||
				got.Rating.Shown() != want.Rating.Shown() {
				t.Errorf("%s has\n%+v, want\n%+v", path, got, want)
			}
			for _, rival := range shown.Accounts {
				pair := [2]string{want.IDs[0], rival.IDs[0]}
				if summed.HeadToHead(pair) != shown.HeadToHead(pair) {
					t.Errorf("%s has %v between %v", path, summed.HeadToHead(pair), pair)
				}
			}
		}
	}
}
