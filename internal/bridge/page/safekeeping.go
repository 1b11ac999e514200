package page

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/play/safekeeping"
)

func addSafekeeping(requests bridge.Requests) {
	bridge.Handle(requests, "safekeeping.advise", func(device safekeeping.Device) (safekeeping.Advice, error) {
		return safekeeping.Advise(device), nil
	})
}
