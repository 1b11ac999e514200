package log

// Badge says that a badge was earned on the board. With this event, it outlasts the game.
type Badge struct {
	ID   string `json:"id"`
	Game string `json:"game"`
}

// Award is a badge on its way into the log.
type Award struct {
	// Event is the ID for its event. It is the same on every device, so that the log has the badge once.
	Event  string `json:"event"`
	Player string `json:"player"`
	Badge  Badge  `json:"badge"`
}
