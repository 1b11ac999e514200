package worker

import (
	"encoding/json"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/learn/progress"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/round"
)

// wholeLog does the rare work that needs every event: after a restore, a migration, or a change to who is who.
// The page hands it the stored log a part at a time.
type wholeLog struct {
	events []*log.Event
	// values counts what it was handed, damaged values too.
	values int
}

func addLog(requests bridge.Requests) {
	l := &wholeLog{}
	bridge.Handle(requests, "log.gather", l.gather)
	bridge.Handle(requests, "log.recount", l.recount)
	bridge.Handle(requests, "log.upgrade", l.upgrade)
}

type gatherArgs struct {
	// Before is how many values came before these. With 0 it starts afresh.
	Before int               `json:"before"`
	Values []json.RawMessage `json:"values"`
}

func (l *wholeLog) gather(args gatherArgs) (bridge.None, error) {
	if args.Before == 0 {
		*l = wholeLog{}
	}
	if args.Before != l.values {
		return bridge.None{}, errInterrupted
	}
	l.events = append(l.events, log.Read(args.Values)...)
	l.values += len(args.Values)
	return bridge.None{}, nil
}

// take returns what has been gathered, which must be so many values, and lets go of it.
func (l *wholeLog) take(values int) ([]*log.Event, error) {
	gathered := *l
	*l = wholeLog{}
	if gathered.values != values {
		return nil, errInterrupted
	}
	return gathered.events, nil
}

type recountArgs struct {
	Values int `json:"values"`
	// Rounds are IDs about which the page wants to know whether they have ended.
	Rounds []string `json:"rounds"`
}

type recount struct {
	Ledger log.Ledger `json:"ledger"`
	Ended  []string   `json:"ended"`
	// Progress has each person's saved progress, by their first ID.
	Progress map[string]string `json:"progress"`
}

func (l *wholeLog) recount(args recountArgs) (recount, error) {
	events, err := l.take(args.Values)
	if err != nil {
		return recount{}, err
	}
	result := recount{Ledger: log.Sum(events), Ended: log.Ended(events, args.Rounds), Progress: map[string]string{}}
	// The page compares this count with the store's, in which a damaged value counts too.
	result.Ledger.Events = args.Values
	result.Ledger.Revision = round.NewID()

	byPlayer := map[string][]*log.Event{}
	for _, event := range events {
		byPlayer[event.Player] = append(byPlayer[event.Player], event)
	}
	for _, account := range result.Ledger.Accounts {
		var own []*log.Event
		for _, id := range account.IDs {
			own = append(own, byPlayer[id]...)
		}
		p := progress.New(result.Ledger.Revision)
		p.Add(own)
		result.Progress[account.IDs[0]] = string(p.Save())
	}
	return result, nil
}

type upgradeArgs struct {
	Values int    `json:"values"`
	Device string `json:"device"`
}

func (l *wholeLog) upgrade(args upgradeArgs) ([]*log.Event, error) {
	events, err := l.take(args.Values)
	return append([]*log.Event{}, log.Upgrade(events, args.Device)...), err
}
