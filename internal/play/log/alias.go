package log

import (
	"slices"
	"strings"
)

// Alias says that a name in imported games is the player's own, or with Dropped that it is not.
type Alias struct {
	Name    string `json:"name"`
	Dropped bool   `json:"dropped,omitempty"`
}

// among returns a player's names after this event.
func (a Alias) among(names []string) []string {
	// Copies of the totals share the list.
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return strings.EqualFold(name, a.Name) })
	if a.Dropped || a.Name == "" {
		return names
	}
	return append(names, a.Name)
}
