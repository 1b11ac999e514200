package progress

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/learn/drill"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/round"
)

func (p *Progress) note(day int, deeds ...log.Deed) {
	for _, deed := range deeds {
		order := p.Order + 1
		p.Add([]*log.Event{{ID: strconv.FormatInt(order, 10), Order: order, Date: on(day, 0), Deed: deed}})
	}
}

// ending is a step's round, when it was "lost", "won", "helped" or "easy".
func ending(step Step, how string) log.Deed {
	r := &log.Round{ID: "round", Level: step.Opponent, Result: log.Won, Helped: how == "helped", Easy: how == "easy"}
	if how == "lost" {
		r.Result = log.Lost
	}
	if step.Handicap > 0 {
		r.Odds = log.Odds{Pieces: step.Handicap, Won: r.Result == log.Won}
		r.Result = log.Uncounted
	}
	return log.Deed{Round: r}
}

func exercisesOf(id string) (deeds []log.Deed) {
	stage, _ := course.FindStage(id)
	for _, exercise := range stage.Exercises {
		deeds = append(deeds, log.Deed{Exercise: &log.Exercise{ID: exercise.ID}})
	}
	return deeds
}

func spellStep(step Step) string {
	text := strings.TrimPrefix(step.Address, "#/")
	if step.Kind == RoundStep {
		text = fmt.Sprint("level ", step.Opponent)
	}
	if step.Handicap > 0 {
		text += fmt.Sprint(" less ", step.Handicap)
	}
	if step.Done {
		text += " (done)"
	}
	return text
}

func spellNext(next Next) string {
	text := fmt.Sprint(next.Why, ": ", spellStep(next.Step))
	if next.Other != nil {
		text += " or " + spellStep(*next.Other)
	}
	if next.Milestone {
		text += "!"
	}
	return text
}

// Each player plays the round that was offered. A row says how that went, and what is offered then.
func TestTheNextStep(t *testing.T) {
	for name, rounds := range map[string][][2]string{
		"a novice who keeps losing": {
			{"lost", "again: level 2"},
			{"lost", "losing: level 1 or learn/moving"},
			{"lost", "losing: level 1 less 4 or learn/moving"},
			{"lost", "losing: learn/moving or level 1 less 6"},
			{"lost", "losing: learn/moving or level 1 less 8"},
			{"lost", "losing: learn/moving or level 1 less 10"},
			{"lost", "losing: learn/moving or level 1 less 10"},
			{"won", "winning: level 1 less 8"},
			{"lost", "again: level 1 less 8"},
		},
		"a quick learner": {
			{"lost", "again: level 2"},
			{"helped", "first-win: level 3"},
			{"won", "first-win: level 4"},
			{"lost", "again: level 4"},
			{"lost", "losing: level 3 or learn/runner"},
			{"won", "again: level 3"},
			{"won", "winning: level 4"},
			{"won", "first-win: level 5"},
			{"won", "first-win: level 6!"},
		},
		"a lucky win": {
			{"lost", "again: level 2"},
			{"easy", "first-win: level 3"},
		},
		"an expert on a first visit": {
			{"easy", "easy-win: level 4 or level 3"},
			{"easy", "first-win: level 5"},
			{"easy", "easy-win: level 7 or level 6!"},
			{"won", "first-win: level 8"},
			{"easy", "first-win: level 9"},
			{"easy", "first-win: level 10"},
			{"won", "first-win: level 10!"},
			{"easy", "again: level 10"},
		},
	} {
		p := New("")
		for i, row := range rounds {
			p.note(1, ending(p.NextRound(), row[0]))
			if got := spellNext(p.Next(false)); got != row[1] {
				t.Errorf("%s, after round %d: got %q, want %q", name, i+1, got, row[1])
			}
		}
	}
}

func TestEchoAndRoundsThatSayNothing(t *testing.T) {
	p := New("")
	echo := against(log.Matched, 0)
	p.note(1, ending(echo, "easy"), ending(echo, "won"))
	if got := spellNext(p.Next(false)); got != "again: level 0" || p.Totals.Level() != 0 {
		t.Errorf("after two wins over Echo: %s", got)
	}
	before := p.Results
	p.note(1, log.Deed{Round: &log.Round{ID: "two", Result: log.RedWon}}, log.Deed{Round: &log.Round{ID: "set up", Level: 9, Result: log.Uncounted}})
	if p.Results != before {
		t.Errorf("got %+v, want %+v", p.Results, before)
	}
}

func TestLossesLeadToTheStageThatFitsTheMistakes(t *testing.T) {
	p := New("")
	for _, cause := range []coach.Code{"lost-piece", "lost-race", "lost-piece", "moved-guard"} {
		p.Deck.Entries = append(p.Deck.Entries, &drill.Entry{Cause: cause})
	}
	p.note(1, ending(against(3, 0), "lost"), ending(against(3, 0), "lost"))
	if got := spellNext(p.Next(false)); got != "losing: level 2 or learn/defended" {
		t.Errorf("a beginner: %s", got)
	}
	p.note(1, ending(against(5, 0), "won"), ending(against(6, 0), "lost"), ending(against(6, 0), "lost"))
	if got := spellNext(p.Next(false)); got != "losing: level 5 or learn/home-guards" {
		t.Errorf("someone who has beaten level 5: %s", got)
	}
}

func TestAChaptersRoundLeadsBackToTheCourse(t *testing.T) {
	p := New("")
	p.note(1, ending(against(1, 0), "won"))
	if got := spellNext(p.Next(true)); got != "first-win: learn/safe-squares or level 2" {
		t.Error(got)
	}
	p = New("")
	for _, stage := range course.Chapters()[0].Stages {
		p.note(1, exercisesOf(stage.ID)...)
	}
	p.note(1, ending(against(1, 0), "won"))
	if step := p.Next(true).Step; step.Kind != CertificateStep || step.Address != "#/learn/first-steps" {
		t.Errorf("a finished chapter leads to %v", step)
	}
}

func TestResultsSayWhereTheCourseStarts(t *testing.T) {
	tally := &log.Tally{Computer: []log.Score{{Level: 5, Wins: 1}, {Level: 7, Wins: 1, Helped: 1}}}
	for name, c := range map[string]struct {
		deeds []log.Deed
		stage string
	}{
		"a first visit":              {nil, "moving"},
		"a win with help":            {[]log.Deed{ending(against(2, 0), "helped")}, "moving"},
		"level 5, with help":         {[]log.Deed{ending(against(5, 0), "helped")}, "safe-squares"},
		"level 5, then a rule":       {[]log.Deed{ending(against(5, 0), "won"), exercisesOf("moving")[0]}, "deflection"},
		"a first win":                {[]log.Deed{ending(against(2, 0), "won")}, "safe-squares"},
		"one stage, then level 5":    {append(exercisesOf("moving"), ending(against(5, 0), "won")), "deflection"},
		"level 5, then an old stage": {append([]log.Deed{ending(against(5, 0), "won")}, exercisesOf("moving")...), "capturing"},
		"further on than the win":    {append(exercisesOf("race"), ending(against(2, 0), "won")), "lone-defender"},
		"the first release's tally":  {[]log.Deed{{Balance: &log.Balance{Tally: tally}}}, "deflection"},
		"an expert":                  {[]log.Deed{ending(against(9, 0), "won")}, "opening"},
	} {
		p := New("")
		p.note(1, c.deeds...)
		if next, _ := p.Course.Next(); next.Address != "#/learn/"+c.stage {
			t.Errorf("%s: got %s, want %s", name, next.Address, c.stage)
		}
	}
}

func TestSomeoneWhoPlaysOnlyEchoStartsAtTheirStrength(t *testing.T) {
	p := New("")
	for range 15 {
		for _, result := range []log.Result{log.Won, log.Lost} {
			p.note(1, log.Deed{Round: &log.Round{ID: "round", Level: log.Matched, Result: result, Rated: 1900}})
		}
	}
	next, _ := p.Course.Next()
	if p.Totals.Level() != 6 || next.Address != "#/learn/deflection" || p.Puzzles.Rating != 1000 {
		t.Errorf("got level %d, %s and puzzles at %d", p.Totals.Level(), next.Address, p.Puzzles.Rating)
	}
}

func TestAnOldExerciseLeavesThePlansStageOpen(t *testing.T) {
	p := New("")
	p.note(1, exercisesOf("moving")...)
	p.note(2, exercisesOf("moving")[0])
	if got := spellStep(p.Plan(on(2, 0), nil).Steps[1]); got != "learn/capturing" {
		t.Error(got)
	}
}

func TestThePlansRoundIsTheOneUnderWay(t *testing.T) {
	p := New("")
	p.note(1, ending(against(2, 0), "won"))
	for _, playing := range []level.Level{log.Matched, 7} {
		want := Step{Kind: RoundStep, Opponent: playing, Address: "#/"}
		if got := p.Plan(on(2, 0), &playing).Steps[2]; got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestTheDaysPlan(t *testing.T) {
	p := New("")
	expect := func(day int, want string, done bool) {
		t.Helper()
		plan := p.Plan(on(day, 0), nil)
		var steps []string
		for _, step := range plan.Steps {
			steps = append(steps, spellStep(step))
		}
		if got := strings.Join(steps, ", "); got != want || plan.Done != done || plan.Returning != (day > 1) {
			t.Errorf("got %q and %v, want %q and %v", got, plan.Done, want, done)
		}
	}
	daily := spellStep(p.Plan(on(1, 0), nil).Steps[0])
	expect(1, daily+", learn/moving, level 2", false)
	p.note(1, exercisesOf("moving")...)
	p.note(1, ending(against(2, 0), "lost"))
	expect(1, daily+", learn/moving (done), level 2 (done)", false)
	for i := range enoughPuzzles {
		p.note(1, log.Deed{Puzzle: &log.Try{ID: strconv.Itoa(i), Outcome: log.Solved}})
	}
	expect(1, daily+" (done), learn/moving (done), level 2 (done)", true)
	p.Deck.Entries = []*drill.Entry{{ID: "from the round", Seen: 1}}
	expect(1, daily+" (done), learn/moving (done), level 2 (done)", true)
	expect(2, daily+", drills, learn/capturing", false)
}

// The engine plays both sides, through the page's own session.
func TestTheMainButtonFindsAFittingOpponentByTheEighthRound(t *testing.T) {
	const seeds, rounds = 5, 8
	for player := level.Min; player < level.Max; player++ {
		for seed := range uint64(seeds) {
			met := opponentsMet(t, player, rounds, rand.New(rand.NewPCG(seed, uint64(player))))
			t.Logf("level %d met %v", player, met)
			if !fits(met[len(met)-1], player) {
				t.Errorf("with seed %d, level %d found no fitting opponent", seed, player)
			}
		}
	}
}

// So many rounds would take the engine minutes, so each is drawn by lot from the two strengths. A third of the wins are very easy.
func TestTheMainButtonStaysNearThePlayersLevel(t *testing.T) {
	const seeds, settling, rounds = 50, 8, 22
	for player := level.Min; player < level.Max; player++ {
		fitting, far := 0, 0
		for seed := range uint64(seeds) {
			random := rand.New(rand.NewPCG(seed, uint64(player)))
			p := New("")
			for i := range settling + rounds {
				step := p.NextRound()
				if i >= settling && fits(step.Opponent, player) {
					fitting++
				}
				if i >= settling && (step.Opponent > player+2 || step.Opponent < player-2) {
					far++
				}
				how := "lost"
				if random.Float64() < 1/(1+math.Pow(10, float64(step.Opponent.Elo()-player.Elo())/400)) {
					how = []string{"won", "won", "easy"}[random.IntN(3)]
				}
				p.note(1, ending(step, how))
			}
		}
		fittingShare := float64(fitting) / (seeds * rounds)
		farShare := float64(far) / (seeds * rounds)
		t.Logf("level %d: %.0f%% of later rounds are within one level, and %.1f%% beyond two", player, 100*fittingShare, 100*farShare)
		if fittingShare < 0.8 || farShare > 0.02 {
			t.Errorf("level %d is led away", player)
		}
	}
}

func fits(opponent, player level.Level) bool { return opponent >= player-1 && opponent <= player+1 }

// opponentsMet presses the main button until it brings an opponent who fits, or the rounds are used up.
// The first opponent is not the button's choice, and does not count.
func opponentsMet(t *testing.T, player level.Level, rounds int, random *rand.Rand) []level.Level {
	t.Helper()
	e := engine.New(engine.Options{HashMB: 1})
	s := round.NewSession()
	p := New("")
	met := []level.Level{s.Settings().Level}
	for len(met) == 1 || len(met) < rounds && !fits(met[len(met)-1], player) {
		for r := s.Round(); !r.Over(); {
			play := s.Play
			opponent := engine.Opponent{Level: player, Elo: player.Elo()}
			if r.ComputerToMove() {
				play = s.PlayComputer
				opponent = engine.Opponent{Level: s.Settings().Level}
			}
			reply := e.PlayAs(opponent, engine.Turn{Position: r.Position(), Played: r.Moves(), Seed: random.Uint64()})
			if err := play(r.Position(), reply.Lines[0].Moves[0]); err != nil {
				t.Fatal(err)
			}
		}
		p.Add(s.Log().Pending)
		step := p.NextRound()
		if err := s.PlayAgainst(round.Challenge{Opponent: step.Opponent, Handicap: step.Handicap}); err != nil {
			t.Fatal(err)
		}
		met = append(met, step.Opponent)
	}
	return met
}
