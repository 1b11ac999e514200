package progress

import (
	"strconv"
	"testing"

	"github.com/breakthrough/breakthrough/internal/learn/badge"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

// afterDeeds returns the progress of someone who has done one deed a day, from day 1.
func afterDeeds(deeds ...log.Deed) *Progress {
	p := New("")
	for i, deed := range deeds {
		p.Add([]*log.Event{{ID: strconv.Itoa(i), Order: int64(i), Time: int64(i), Date: log.Date{Day: i + 1}, Deed: deed}})
	}
	return p
}

func TestABadgeOutlastsAResetAndKeepsItsFirstGame(t *testing.T) {
	won := log.Deed{Round: &log.Round{Result: log.Won, Level: 1}}
	p := afterDeeds(won, won, won,
		log.Deed{Badge: &log.Badge{ID: string(badge.Flawless), Game: "first"}},
		log.Deed{Badge: &log.Badge{ID: string(badge.Flawless), Game: "second"}},
		log.Deed{Reset: []string{""}},
	)
	p = Load(p.Save(), "")
	if len(p.Badges) != 3 || p.Badges[badge.HatTrick].Time != 2 || p.Badges[badge.Flawless].Game != "first" {
		t.Errorf("got %+v", p.Badges)
	}
}

func TestVersion1sTotalsEarnBadges(t *testing.T) {
	tally := &log.Tally{Blue: 1, Computer: []log.Score{{Level: 6, Wins: 3, Run: 3}}}
	p := afterDeeds(log.Deed{Balance: &log.Balance{Tally: tally, Puzzles: &log.Puzzles{Rating: 900, Streak: 10, Rated: 10}}})
	for _, id := range []badge.ID{badge.FirstWin, badge.Friend, badge.HatTrick, badge.Halfway, badge.Sharp} {
		if _, has := p.Badges[id]; !has {
			t.Errorf("%s is missing from %+v", id, p.Badges)
		}
	}
}

func TestTheOverviewOfSomeoneWhoHasFinishedAChapter(t *testing.T) {
	chapter := course.Chapters()[0]
	deeds := []log.Deed{{Round: &log.Round{Result: log.Won, Level: chapter.Level, Helped: true}}}
	for _, stage := range chapter.Stages {
		for _, exercise := range stage.Exercises {
			deeds = append(deeds, log.Deed{Exercise: &log.Exercise{ID: exercise.ID}})
		}
	}
	got := afterDeeds(deeds...).Overview(log.Date{Day: 500})
	if got.Done != len(deeds) || got.LastDay != len(deeds) || got.Best != chapter.Level || got.Days != 0 || got.PuzzleRating != 0 {
		t.Errorf("got %+v", got)
	}
	if len(got.Certificates) != 1 || got.Certificates[0].Chapter != chapter.ID {
		t.Errorf("got the certificates %+v", got.Certificates)
	}
	if got := afterDeeds(deeds...).Overview(log.Date{Day: 2}); got.LastDay != 2 {
		t.Errorf("a later date than today's is shown as the last visit: %d", got.LastDay)
	}
}

func TestABadgeThatIsFoundLaterHasItsGamesTime(t *testing.T) {
	p := New("")
	p.Add([]*log.Event{
		{ID: "old", Time: 900, Deed: log.Deed{Badge: &log.Badge{ID: "guards", Time: 100}}},
		{ID: "new", Time: 900, Deed: log.Deed{Badge: &log.Badge{ID: "photo"}}},
	})
	if p.Badges["guards"].Time != 100 || p.Badges["photo"].Time != 900 {
		t.Errorf("got %v", p.Badges)
	}
}
