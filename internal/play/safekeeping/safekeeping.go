// Package safekeeping decides what a player should be told, so that progress
// which lives only in one browser is not lost.
package safekeeping

import "slices"

// A backup is suggested once this many events and games are in none. A browser
// that has promised to keep the site's storage raises the bar.
const (
	worthKeeping             = 20
	worthKeepingIfPersistent = 100
)

// Count measures progress by the events and games that hold it.
type Count struct {
	Events int `json:"events"`
	Games  int `json:"games"`
}

func (c Count) total() int { return c.Events + c.Games }

// Topic is something that a player may be told about their storage.
type Topic string

// The topics, from the most urgent.
const (
	// Lost says that the browser has deleted the database.
	Lost Topic = "lost"
	// EmptyApp offers a restore in an installed app, to which WebKit gives storage of its own.
	EmptyApp Topic = "empty-app"
	// Eviction says that WebKit deletes the storage of a site that goes unvisited for a week.
	Eviction Topic = "eviction"
	// Backup suggests a backup.
	Backup Topic = "backup"
)

// Device is what the page knows about the browser and its storage.
type Device struct {
	Stored Count `json:"stored"`
	// BackedUp is how much of what is stored was last known to be in a backup.
	BackedUp Count `json:"backedUp"`
	// Lost is set from the loss of the database until the player has restored a backup or closed the notice.
	Lost       bool `json:"lost"`
	Persistent bool `json:"persistent"`
	WebKit     bool `json:"webKit"`
	Installed  bool `json:"installed"`
	// Closed lists the topics whose notices the player has closed.
	Closed []Topic `json:"closed"`
}

// Advice is the one thing that a player should know about their storage.
type Advice struct {
	// Topic is empty if there is nothing to say.
	Topic Topic `json:"topic,omitempty"`
	// Games counts the games that are in no backup, if they are most of what would be lost.
	Games int `json:"games"`
	// BackedUp replaces the device's. It falls as games are deleted, so that later ones do not pass for them.
	BackedUp Count `json:"backedUp"`
}

// Advise returns the most urgent advice for a device.
func Advise(device Device) Advice {
	backedUp := Count{
		Events: min(device.BackedUp.Events, device.Stored.Events),
		Games:  min(device.BackedUp.Games, device.Stored.Games),
	}
	atRisk := Count{
		Events: device.Stored.Events - backedUp.Events,
		Games:  device.Stored.Games - backedUp.Games,
	}
	advice := Advice{Topic: device.topic(atRisk), BackedUp: backedUp}
	if atRisk.Games > atRisk.Events {
		advice.Games = atRisk.Games
	}
	return advice
}

func (d Device) topic(atRisk Count) Topic {
	switch {
	case d.Lost:
		return Lost
	case d.WebKit && d.Installed && d.Stored.total() == 0 && !slices.Contains(d.Closed, EmptyApp):
		return EmptyApp
	case d.WebKit && !d.Installed && atRisk.total() > 0 && !slices.Contains(d.Closed, Eviction):
		return Eviction
	case atRisk.total() >= worthKeepingIfPersistent:
		return Backup
	case atRisk.total() >= worthKeeping && !d.Persistent:
		return Backup
	}
	return ""
}
