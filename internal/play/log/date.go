package log

// Date is a day as a device saw it. An event's Time cannot give it: that knows
// no time zone, and stays ahead after a clock that was set ahead.
type Date struct {
	// Day counts the device's calendar days from 1 January 1970.
	Day int `json:"day"`
	// Zone is how many minutes the device was ahead of UTC.
	Zone int `json:"zone,omitempty"`
}

// Zone gives [Date.Zone] at this moment. The page's program sets it, since Go
// reads the time zone only once, and an open tab may travel.
var Zone = func() int { return 0 }

// dateAt returns the device's date at a time in Unix milliseconds.
func dateAt(now int64) Date {
	const minute, minutesPerDay = 60_000, 24 * 60
	zone := Zone()
	return Date{Day: int((now/minute + int64(zone)) / minutesPerDay), Zone: zone}
}
