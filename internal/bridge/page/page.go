// Package page answers the requests that run on the page's own thread. The first
// move waits for this code to load, so it must stay small and answer at once.
package page

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/play/round"
)

// Requests returns what the page's thread answers.
func Requests() bridge.Requests {
	requests := bridge.Requests{}
	addPosition(requests)
	session := round.NewSession()
	addRound(requests, session)
	addLog(requests, session)
	addPlayers(requests, session)
	addRestore(requests, session)
	addGuide(requests)
	addSafekeeping(requests)
	addComputer(requests, session)
	return requests
}
