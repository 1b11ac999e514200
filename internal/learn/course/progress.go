package course

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// MaxStars is what an exercise earns with no wrong try and no hint.
const MaxStars = 3

// Stars returns what an exercise earns after so many wrong tries and hints.
func Stars(slips int) int { return max(MaxStars-(slips+1)/2, 1) }

// Waypoint is an exercise, or a chapter's round.
type Waypoint struct {
	// ID is the exercise's or the chapter's.
	ID string `json:"id"`
	// Title is that of the stage or the round.
	Title   message.Message `json:"title"`
	Address string          `json:"address"`
}

// Progress is how far one player has come.
type Progress struct {
	// Best holds the most stars that each waypoint has earned.
	Best map[string]int `json:"best"`
	// Last is the waypoint that was finished latest.
	Last string `json:"last"`
	// Finished holds when each chapter earned its certificate, in Unix milliseconds.
	Finished map[string]int64 `json:"finished"`
}

// NewProgress returns that of a player who has not begun.
func NewProgress() Progress { return Progress{Best: map[string]int{}, Finished: map[string]int64{}} }

// Add takes the player's next event.
func (p *Progress) Add(event *log.Event) {
	if event.Round != nil {
		p.noteRound(*event.Round)
	}
	if event.Exercise != nil {
		p.noteExercise(*event.Exercise)
	}
	if event.Round != nil || event.Exercise != nil {
		p.noteFinished(event.Time)
	}
}

func (p *Progress) noteExercise(e log.Exercise) {
	if _, known := FindExercise(e.ID); known {
		p.Best[e.ID] = max(p.Best[e.ID], Stars(max(e.Slips, 0)))
		p.Last = e.ID
	}
}

// noteFinished dates each chapter that has just had all its stages done and its opponent beaten.
func (p *Progress) noteFinished(time int64) {
	isOpen := func(s Stage) bool {
		_, stars := p.OfStage(s)
		return stars == 0
	}
	for _, chapter := range Chapters() {
		if p.Finished[chapter.ID] == 0 && p.Best[chapter.ID] > 0 && !slices.ContainsFunc(chapter.Stages, isOpen) {
			p.Finished[chapter.ID] = time
		}
	}
}

// noteRound counts a win for every chapter whose opponent is no stronger. A
// round that was next on the path is left behind even if it was lost.
func (p *Progress) noteRound(r log.Round) {
	for _, chapter := range Chapters() {
		if r.Result == log.Won && r.Level >= chapter.Level {
			stars := MaxStars
			if r.Helped {
				stars--
			}
			p.Best[chapter.ID] = max(p.Best[chapter.ID], stars)
		}
		if r.Result == log.Lost && r.Level == chapter.Level && p.Best[chapter.ID] == 0 {
			if next, _ := p.Next(); next.ID == chapter.ID {
				p.Last = chapter.ID
			}
		}
	}
}

// Stars returns the best result at an exercise or a chapter's round, or 0.
func (p Progress) Stars(id string) int { return p.Best[id] }

// OfStage returns how many of a stage's exercises are done and, once all are,
// its stars: their average, rounded.
func (p Progress) OfStage(s Stage) (done, stars int) {
	for _, e := range s.Exercises {
		done += min(p.Best[e.ID], 1)
		stars += p.Best[e.ID]
	}
	if done < len(s.Exercises) {
		return done, 0
	}
	return done, (2*stars + done) / (2 * done)
}

// OfChapter returns the stars that a chapter's stages and its round have earned, and the most that they can.
func (p Progress) OfChapter(c Chapter) (earned, possible int) {
	earned = p.Best[c.ID]
	for _, s := range c.Stages {
		_, stars := p.OfStage(s)
		earned += stars
	}
	return earned, MaxStars * (len(c.Stages) + 1)
}

// StarCount returns the stars of the whole course, and the most that it can earn.
func (p Progress) StarCount() (earned, possible int) {
	for _, c := range Chapters() {
		stars, most := p.OfChapter(c)
		earned += stars
		possible += most
	}
	return earned, possible
}

// Begun reports whether any exercise has been done.
func (p Progress) Begun() bool { return p.Last != "" }

// Next returns where to go on: the first open waypoint after the one that was
// finished last, or else from the start. It reports false when all are done.
func (p Progress) Next() (Waypoint, bool) {
	path := p.path()
	from := slices.IndexFunc(path, func(waypoint Waypoint) bool { return waypoint.ID == p.Last }) + 1
	for _, waypoint := range slices.Concat(path[from:], path[:from]) {
		if p.Best[waypoint.ID] == 0 {
			return waypoint, true
		}
	}
	return Waypoint{}, false
}

// path lists every waypoint. A stage that is not begun is entered by its idea.
func (p Progress) path() (waypoints []Waypoint) {
	for _, chapter := range Chapters() {
		for _, stage := range chapter.Stages {
			done, _ := p.OfStage(stage)
			for _, e := range stage.Exercises {
				waypoint := Waypoint{e.ID, stage.Title.Message(), "#/learn/" + stage.ID}
				if done > 0 {
					waypoint.Address += "/" + e.ID
				}
				waypoints = append(waypoints, waypoint)
			}
		}
		waypoints = append(waypoints, chapter.Round())
	}
	return waypoints
}

// Round returns the waypoint that ends the chapter.
func (c Chapter) Round() Waypoint {
	name := message.New("opponent.name", message.Values{"animal": c.Animal})
	return Waypoint{c.ID, message.New("course.round", message.Values{"name": name}), "#/learn/" + c.ID}
}

// FindExercise returns the exercise with an ID.
func FindExercise(id string) (Exercise, bool) {
	for _, stage := range Stages() {
		if i := slices.IndexFunc(stage.Exercises, func(e Exercise) bool { return e.ID == id }); i >= 0 {
			return stage.Exercises[i], true
		}
	}
	return Exercise{}, false
}
