package worker

import (
	"encoding/json"
	"time"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/play/round"
	"github.com/breakthrough/breakthrough/internal/study/library"
)

// addLibrary serves the ways into My games. Games are matched
// against the index, so the page brings that up to date first.
func addLibrary(requests bridge.Requests, s *loadedGames) {
	bridge.HandleLong(requests, "library.inspect", func(call bridge.Call, _ bridge.None) (library.Inspection, error) {
		return library.Inspect(call.Data)
	})
	bridge.HandleReporting(requests, "library.import", s.importFile)
	bridge.Handle(requests, "library.round", roundEntry)
	bridge.Handle(requests, "library.place", func(args placeArgs) ([]library.Entry, error) {
		known := s.index.Load().Since(args.Since).Matcher()
		placed := []library.Entry{}
		for _, entry := range args.Entries {
			placed = append(placed, known.Place(entry.Claim(args.Player).Upgrade(args.Device)))
		}
		return placed, nil
	})
	bridge.Handle(requests, "library.check", func(args checkArgs) (library.Checked, error) {
		return library.Check(args.Stored, args.Device, args.Marks), nil
	})
	bridge.Handle(requests, "library.merge", func(args copyArgs) ([]library.Entry, error) {
		return library.Merge(args.Stored, args.Copies)
	})
	bridge.Handle(requests, "library.entry", func(stored library.Stored) (library.Entry, error) {
		game, err := stored.Open()
		if err != nil {
			return library.Entry{}, library.ErrDamaged
		}
		return stored.Entry(game)
	})
	bridge.Handle(requests, "library.resume", func(stored library.Stored) (round.Saved, error) {
		game, err := library.Resume(stored)
		saved := round.SaveGame(game)
		saved.Times = game.Times()
		return saved, err
	})
}

type placeArgs struct {
	Entries []library.Entry `json:"entries"`
	// Since, in Unix milliseconds, leaves out of the match the games that were added before.
	Since int64 `json:"since,omitempty"`
	// Player gets the entries that name none.
	Player string `json:"player"`
	// Device is this device's name, for an entry that an earlier version left waiting.
	Device string `json:"device"`
}

type checkArgs struct {
	// Stored holds values as the page found them, by ID.
	Stored map[string]json.RawMessage `json:"stored"`
	Device string                     `json:"device"`
	Marks  []string                   `json:"marks,omitempty"`
}

type copyArgs struct {
	Stored map[string]json.RawMessage `json:"stored"`
	Copies []library.Entry            `json:"copies"`
}

type importArgs struct {
	Added int64 `json:"added"`
	// Player gets the games.
	Player string `json:"player"`
}

// importFile sends each batch as progress, so that the page stores one while the next is read.
func (s *loadedGames) importFile(call bridge.Call, args importArgs, report func(library.Batch)) (bridge.None, error) {
	file, err := library.Open(string(call.Data))
	if err != nil {
		return bridge.None{}, err
	}
	for batch := range library.Batches(file, s.index.Load().Matcher(), args.Added) {
		for i, entry := range batch.Entries {
			batch.Entries[i] = entry.Claim(args.Player)
		}
		report(batch)
		if call.Stop() {
			break
		}
	}
	return bridge.None{}, nil
}

type roundArgs struct {
	Round round.Saved `json:"round"`
	// MinutesEast is the player's time zone when the round started.
	MinutesEast int   `json:"minutesEast"`
	Added       int64 `json:"added"`
}

func roundEntry(args roundArgs) (library.Entry, error) {
	played, err := args.Round.Load()
	if err != nil {
		return library.Entry{}, err
	}
	return library.RoundEntry(played.Record(), time.FixedZone("", 60*args.MinutesEast), args.Added)
}
