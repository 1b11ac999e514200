package log

// Exercise says that one of the course's exercises was done.
type Exercise struct {
	ID string `json:"id"`
	// Slips counts the wrong tries and the hints on the way.
	Slips int `json:"slips,omitempty"`
}
