package safekeeping

import "testing"

func TestThePlayerIsToldTheMostUrgentThing(t *testing.T) {
	one := Count{Events: 1}
	much := Count{Events: 500, Games: 100}
	for name, test := range map[string]struct {
		device Device
		want   Topic
	}{
		"a first visit":                    {Device{}, ""},
		"a little progress":                {Device{Stored: Count{10, 9}}, ""},
		"ten rounds":                       {Device{Stored: Count{10, 10}}, Backup},
		"lessons and no games":             {Device{Stored: Count{Events: 20}}, Backup},
		"an import":                        {Device{Stored: Count{Games: 20}}, Backup},
		"persistent storage":               {Device{Stored: Count{Events: 99}, Persistent: true}, ""},
		"much in persistent storage":       {Device{Stored: Count{Events: 100}, Persistent: true}, Backup},
		"all backed up":                    {Device{Stored: much, BackedUp: much}, ""},
		"much since the backup":            {Device{Stored: Count{520, 100}, BackedUp: much}, Backup},
		"deleted games hide no events":     {Device{Stored: Count{520, 0}, BackedUp: much}, Backup},
		"Safari with nothing to lose":      {Device{WebKit: true}, ""},
		"Safari with something to lose":    {Device{WebKit: true, Stored: one}, Eviction},
		"Safari after a backup":            {Device{WebKit: true, Stored: one, BackedUp: one}, ""},
		"Safari after its notice":          {Device{WebKit: true, Stored: one, Closed: []Topic{Eviction}}, ""},
		"Safari, much after its notice":    {Device{WebKit: true, Stored: much, Closed: []Topic{Eviction}}, Backup},
		"a new app on iOS":                 {Device{WebKit: true, Installed: true}, EmptyApp},
		"a new app after its notice":       {Device{WebKit: true, Installed: true, Closed: []Topic{EmptyApp}}, ""},
		"an app on iOS that is in use":     {Device{WebKit: true, Installed: true, Stored: one}, ""},
		"an app that shares the storage":   {Device{Installed: true}, ""},
		"a lost database, and play since":  {Device{Lost: true, Stored: much}, Lost},
		"a lost database in an app on iOS": {Device{Lost: true, WebKit: true, Installed: true}, Lost},
	} {
		if got := Advise(test.device).Topic; got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestNewGamesDoNotPassForDeletedOnes(t *testing.T) {
	afterDeleting := Advise(Device{Stored: Count{Games: 10}, BackedUp: Count{Games: 50}})
	afterImporting := Advise(Device{Stored: Count{Games: 50}, BackedUp: afterDeleting.BackedUp})
	if afterImporting.Topic != Backup || afterImporting.Games != 40 {
		t.Errorf("got %+v", afterImporting)
	}
}

func TestGamesAreCountedOnlyIfTheyAreMostOfWhatIsAtRisk(t *testing.T) {
	if got := Advise(Device{Stored: Count{Events: 60, Games: 3}}); got.Games != 0 {
		t.Errorf("got %+v", got)
	}
}
