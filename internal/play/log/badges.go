package log

// Badge says that a badge was earned on the board. With this event, it outlasts the game.
type Badge struct {
	ID   string `json:"id"`
	Game string `json:"game"`
	// Time is when the game was stored, in Unix milliseconds, if the badge was found later. Otherwise the event has the time.
	Time int64 `json:"time,omitempty"`
}

// Award is a badge on its way into the log.
type Award struct {
	// Event is the ID for its event. It is the same on every device, so that the log has the badge once.
	Event  string `json:"event"`
	Player string `json:"player"`
	Badge  Badge  `json:"badge"`
}
