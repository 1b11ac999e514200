package library

import (
	"cmp"
	"slices"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/insight"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	mostRecent = 10
	// An opponent's page shows so many of their habits, each with so many boards.
	mostHabits     = 3
	boardsPerHabit = 2
)

var bothSides = []rules.Side{rules.Blue, rules.Red}

// Opponent is what the stored games tell about someone whom the viewer may have to play.
type Opponent struct {
	Person
	// Blue and Red are the viewer's scores against them, by the viewer's side.
	Blue insight.Score `json:"blue"`
	Red  insight.Score `json:"red"`
	// Recent tells whether the viewer won each of their last games together, the latest first.
	Recent []bool `json:"recent"`
	// SetUps has how they like to open with each side.
	SetUps []SetUp `json:"setUps"`
	// Troubles are the openings in which the viewer does badly against them, the worst first.
	Troubles []Trouble `json:"troubles"`
	// Habits are their mistakes, from the games that have a review.
	Habits     []Gallery `json:"habits"`
	Unreviewed int       `json:"unreviewed"`
	// Plans are what the viewer can study against them, the most needed first.
	Plans []Plan `json:"plans"`
}

// Plan is the games from which a study against an opponent is made, for one side of the viewer's.
type Plan struct {
	Side record.Side `json:"side"`
	// Study is the ID that the study has, or will have once it is made.
	Study string `json:"study"`
	Made  bool   `json:"made"`
	// Games are the moves of each, from the usual start.
	Games [][]rules.Move `json:"-"`
}

// Opponent gathers what is known of someone. It reports false if they are in no game.
func (x Index) Opponent(key string) (Opponent, bool) {
	theirs := x.where(func(g *gist) bool {
		_, seated := x.sideOf(key, g)
		return seated
	})
	person, found := theirs.person(key)
	if !found || key == Me {
		return Opponent{}, false
	}
	person.Games = theirs.Len()
	o := Opponent{Person: person, Recent: []bool{}, SetUps: []SetUp{}, Troubles: []Trouble{}, Habits: []Gallery{}, Plans: []Plan{}}
	o.Unreviewed = theirs.Find(Query{}).Unreviewed()

	// met has the games between the two, by the viewer's side.
	var met [2][]*gist
	scores := [2]*insight.Score{&o.Blue, &o.Red}
	for _, g := range theirs.own() {
		side, _ := x.viewer.Side(g.seats())
		met[side] = append(met[side], g)
		scores[side].Count(g.wonBy(side))
		if len(o.Recent) < mostRecent {
			o.Recent = append(o.Recent, g.wonBy(side))
		}
	}

	// openings has their games that tell how they open, by their own side.
	var openings [2][]*gist
	for _, g := range theirs.where((*gist).hasOpening).gists {
		side, _ := x.sideOf(key, g)
		openings[side] = append(openings[side], g)
	}
	for _, side := range bothSides {
		if setUp, found := usualSetUp(openings[side], side); found {
			o.SetUps = append(o.SetUps, setUp)
		}
		o.Troubles = append(o.Troubles, troublesIn(met[side], side)...)
	}
	slices.SortStableFunc(o.Troubles, func(a, b Trouble) int { return b.Deficit() - a.Deficit() })

	reviewed := theirs.where((*gist).isReviewed).finished()
	habits := x.habitsOf(key, reviewed)
	for _, habit := range habits[:min(len(habits), mostHabits)] {
		o.Habits = append(o.Habits, Gallery{habit, momentsIn(reviewed, habit.Moments, boardsPerHabit)})
	}

	for _, side := range bothSides {
		if games := gamesToStudy(o.Troubles, side, openings[side.Other()]); len(games) > 0 {
			o.Plans = append(o.Plans, x.plan(key, side, games))
		}
	}
	slices.SortStableFunc(o.Plans, func(a, b Plan) int { return scores[b.Side].Deficit() - scores[a.Side].Deficit() })
	return o, true
}

func (g *gist) wonBy(side rules.Side) bool { return g.ending().Winner == record.Side(side) }

// gamesToStudy returns the viewer's losses in the troubles of one side, with a game of each trouble before a second of
// any. Where there is no trouble, it returns the newest of the games in which the opponent had the other side.
func gamesToStudy(troubles []Trouble, side rules.Side, theirs []*gist) []*gist {
	const mostLosses, mostOthers = 4, 2
	var games []*gist
	for index := range mostLosses {
		for _, trouble := range troubles {
			if trouble.Side == record.Side(side) && index < len(trouble.losses) && len(games) < mostLosses {
				games = append(games, trouble.losses[index])
			}
		}
	}
	if len(games) == 0 {
		return theirs[:min(len(theirs), mostOthers)]
	}
	return games
}

// plan names the study after the viewer, the opponent and the side, so that making it again adds to the same study.
func (x Index) plan(key string, side rules.Side, games []*gist) Plan {
	studyOf := func(player string) string {
		return digest(nil, "prepare\n"+player+"\n"+nameKey(key)+"\n"+side.String())
	}
	plan := Plan{Side: record.Side(side)}
	for _, g := range games {
		plan.Games = append(plan.Games, g.moves())
	}
	// Someone who plays on several devices has an ID from each.
	for _, player := range x.viewer.IDs {
		id := studyOf(player)
		plan.Study = cmp.Or(plan.Study, id)
		if slices.ContainsFunc(x.gists, func(g *gist) bool { return g.field(idField) == id }) {
			plan.Study = id
			plan.Made = true
		}
	}
	return plan
}
