// Package page answers the requests that run on the page's own thread. The first
// move waits for this code to load, so it must stay small and answer at once.
package page

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/play/round"
)

// Requests returns the page thread's table.
func Requests() bridge.Table {
	table := bridge.Table{}
	addPosition(table)
	session := round.NewSession()
	addRound(table, session)
	addLog(table, session)
	addPlayers(table, session)
	addRestore(table, session)
	addGuide(table)
	addSafekeeping(table)
	addComputer(table, session)
	return table
}
