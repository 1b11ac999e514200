package log

import "encoding/json"

// Drill is something that happened to a card that was made from a mistake.
type Drill struct {
	// ID names the card's position, so a mistake that is made twice has one card.
	ID      string  `json:"id"`
	Outcome Outcome `json:"outcome"`
	// Card comes with Made. Only package drill reads it, which keeps it out of the page's program.
	Card json.RawMessage `json:"card,omitempty"`
}

// What can happen to a card, beside the outcomes of a try.
const (
	Made     Outcome = "made"
	Dropped  Outcome = "dropped"
	Returned Outcome = "returned"
)
