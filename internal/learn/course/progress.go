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
	// From is the index of the chapter that the player's results put them in.
	From int `json:"from"`
	// Last is the waypoint that the course goes on from.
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

// noteExercise follows a player below their own chapter only once they finish a stage there.
// A rule that an expert tries in the guide does not make them a beginner.
func (p *Progress) noteExercise(e log.Exercise) {
	stage, known := StageOf(e.ID)
	if !known {
		return
	}
	p.Best[e.ID] = max(p.Best[e.ID], Stars(max(e.Slips, 0)))
	if p.IsFinished(stage) || ChapterOf(e.ID) >= p.From {
		p.Last = e.ID
	}
}

// MoveUp has the course go on from a later chapter, unless the player is further on.
func (p *Progress) MoveUp(chapter int) {
	if chapter <= p.From {
		return
	}
	p.From = chapter
	if ChapterOf(p.Last) < chapter {
		p.Last = ""
	}
}

// noteFinished dates each chapter that has just had all its stages done and its opponent beaten.
func (p *Progress) noteFinished(time int64) {
	isOpen := func(s Stage) bool { return !p.IsFinished(s) }
	for _, chapter := range Chapters() {
		if p.Finished[chapter.ID] == 0 && p.Best[chapter.ID] > 0 && !slices.ContainsFunc(chapter.Stages, isOpen) {
			// An event may lack its time, and 0 would mean unfinished.
			p.Finished[chapter.ID] = max(time, 1)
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
// its stars: their average, rounded. A stricter rule would take stars from those who have them.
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

// IsFinished reports whether all of a stage's exercises are done.
func (p Progress) IsFinished(s Stage) bool {
	done, _ := p.OfStage(s)
	return done == len(s.Exercises)
}

// Count returns how many of the course's exercises and rounds are done, and how many there are.
func (p Progress) Count() (done, total int) {
	path := p.path(Chapters())
	for _, waypoint := range path {
		done += min(p.Best[waypoint.ID], 1)
	}
	return done, len(path)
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
func (p Progress) Begun() bool {
	return slices.ContainsFunc(Stages(), func(s Stage) bool {
		done, _ := p.OfStage(s)
		return done > 0
	})
}

// Next returns where to go on: the first open waypoint after the one that was finished
// last, or else from the start of the player's own chapter. It reports false when all those are done.
func (p Progress) Next() (Waypoint, bool) {
	ahead := p.path(Chapters())
	last := slices.IndexFunc(ahead, func(waypoint Waypoint) bool { return waypoint.ID == p.Last })
	if last < 0 {
		ahead = nil
	}
	for _, waypoint := range slices.Concat(ahead[last+1:], p.path(Chapters()[p.From:])) {
		if p.Best[waypoint.ID] == 0 {
			return waypoint, true
		}
	}
	return Waypoint{}, false
}

// path lists the waypoints of some chapters. A stage that is not begun is entered by its idea.
func (p Progress) path(chapters []Chapter) (waypoints []Waypoint) {
	for _, chapter := range chapters {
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
	name := message.New("opponent.name", message.Values{"animal": c.Level.Animal()})
	return Waypoint{c.ID, message.New("course.round", message.Values{"name": name}), "#/learn/" + c.ID}
}
