package audit

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// BeginnersGame plays level 1, 2 or 3 against one of the first five. In every
// fourth game, the beginner resigns if it is still on at a random turn.
func BeginnersGame(seed uint64) record.Game {
	beginner := rules.Side(seed % 2)
	game := record.Read(playBeginner(seed, beginner))
	game.Seats[beginner] = record.Seat{Who: record.Local}
	game.Seats[beginner.Other()] = record.Seat{Who: record.Computer}
	return game
}

func playBeginner(seed uint64, beginner rules.Side) notation.Game {
	random := rand.New(rand.NewPCG(seed, 0))
	var players [2]engine.Opponent
	players[beginner].Level = engine.Level(1 + random.IntN(3))
	players[beginner.Other()].Level = engine.Level(1 + random.IntN(5))
	game := playGame(players, seed)

	resignAfter := 30 + random.IntN(30)
	if resignAfter%2 != int(beginner) {
		resignAfter++ // a player resigns on their own turn
	}
	if seed%8 < 2 && resignAfter < len(game.Steps) {
		game.Steps = game.Steps[:resignAfter]
		game.Result = notation.WinFor(beginner.Other())
		game.Resigned = true
	}
	return game
}

// playGame plays a whole game. The players are Blue and Red.
func playGame(players [2]engine.Opponent, seed uint64) notation.Game {
	computer := engine.New(engine.Options{HashMB: 1})
	game := notation.Game{Start: rules.Start()}
	pos := game.Start
	for !pos.Over() {
		m := computer.PlayAs(players[pos.Turn()], engine.Turn{Position: pos, Seed: seed}).Lines[0].Moves[0]
		game.Steps = append(game.Steps, notation.Step{Move: m})
		pos = play(pos, m)
	}
	outcome, _ := pos.Outcome()
	game.Result = notation.WinFor(outcome.Winner)
	return game
}

// MeanAccuracy reviews so many games of a level's strength against itself. It leaves out the
// animal's habit, which may be a real mistake: the fox gives pieces away on purpose.
func MeanAccuracy(c *coach.Coach, level engine.Level, games int) (float64, error) {
	player := engine.Opponent{Elo: level.Elo()}
	var sum, count float64
	for seed := range uint64(games) {
		r, err := review.Game(c, playGame([2]engine.Opponent{player, player}, seed), nil)
		if err != nil {
			return 0, err
		}
		for _, accuracy := range []*int{r.Blue.Accuracy, r.Red.Accuracy} {
			if accuracy != nil {
				sum += float64(*accuracy)
				count++
			}
		}
	}
	return sum / count, nil
}

// rememberer repeats an answer instead of searching again: each try of an exercise asks about the same better move.
type rememberer struct {
	engine  *engine.Engine
	answers map[string]engine.Result
	divisor uint64
}

func (r rememberer) Search(pos rules.Position, limits engine.Limits) engine.Result {
	limits.Nodes /= r.divisor
	question := fmt.Sprint(notation.FEN(pos), limits.Nodes, limits.Only)
	if _, asked := r.answers[question]; !asked {
		r.answers[question] = r.engine.Search(pos, limits)
	}
	return r.answers[question]
}

func (a *Audit) newCoach() *coach.Coach {
	return coach.New(rememberer{engine.New(engine.Options{HashMB: coach.HashMB}), map[string]engine.Result{}, max(a.Haste, 1)})
}

// Game checks warnings and hints, the review, both sides' summaries, and tries in its exercises.
func (a *Audit) Game(played record.Game) error {
	c, game := a.newCoach(), played.Notation()
	r, err := review.Game(c, game, nil)
	if err != nil {
		return err
	}
	a.Debriefs(c, played, r)
	return a.moves(c, game, r)
}

// moves checks what is said of each move and each position of a reviewed game.
func (a *Audit) moves(c *coach.Coach, game notation.Game, r review.Review) error {
	pos, blue := game.Start, r.Chances
	for i, m := range r.Moves {
		if err := a.advice(c, pos); err != nil {
			return err
		}
		if m.Mistake != nil || m.Slip != nil {
			if err := a.mistake(c, pos, m, [2]int{chancesOf(pos.Turn(), blue), chancesOf(pos.Turn(), m.Chances)}); err != nil {
				return err
			}
		}
		pos = play(pos, game.Steps[i].Move)
		blue = m.Chances
	}
	if game.Resigned {
		a.resignation(pos, game.Result, blue, r.Closing)
	}
	return nil
}

func chancesOf(side rules.Side, blue int) int {
	return [...]int{rules.Blue: blue, rules.Red: 100 - blue}[side]
}

func (a *Audit) advice(c *coach.Coach, pos rules.Position) error {
	if !a.due() {
		return nil
	}
	warning, given := c.Warning(pos)
	if given {
		a.hear(scene{before: pos}, warning)
	}
	a.require("a warning is what matters most", scene{before: pos}, mattersMost(warning.Code))

	hint, err := c.Hint(pos)
	s := scene{before: pos, line: []rules.Move{hint.Move}, better: hint.Move}
	a.hear(s, hint.Reason)
	a.require("a hint is sound", s, soundHint)
	return err
}

func (a *Audit) mistake(c *coach.Coach, pos rules.Position, marked review.Move, chances [2]int) error {
	wrong := cmp.Or(marked.Mistake, marked.Slip)
	line := review.Replay(pos, wrong.Line)
	betterLine := review.Replay(pos, wrong.BetterLine)
	s := scene{before: pos, line: line, better: betterLine[0], chances: chances, played: line[0], referee: a.referee}
	a.hear(s, wrong.Cause)
	a.hear(scene{before: pos, line: betterLine, better: s.better}, wrong.Reason)
	a.require("a better move is no worse", s, func(c *claim) bool { return wrong.Better == notation.MoveText(pos, s.better) && betterIsNoWorse(c) })
	if !wrong.Exercise {
		return nil
	}
	a.require("an exercise is not lost anyway", s, notLostAnyway)
	for _, try := range pos.Moves() {
		if try != s.better && !a.due() {
			continue
		}
		verdict, err := review.Retry(c, pos, marked, try)
		if err != nil {
			return err
		}
		s.line = append([]rules.Move{try}, verdict.Line...)
		if verdict.Note.Code == coach.NoCause {
			s.chances = [2]int{opinionOf(c, pos, s.better), opinionOf(c, pos, try)}
		}
		a.hear(s, verdict.Note)
		a.require("a try passes only if it mends", s, func(c *claim) bool {
			if verdict.Outcome.Accepted() {
				// The solver's wins may be of any length, and the referee has played this one out.
				return verdict.Note.Messages[0].ID == "coach.retry.proven-win" || mends(wrong)(c)
			}
			return try != s.better
		})
	}
	return nil
}

// opinionOf returns the mover's chances after a move, as the page would show them.
func opinionOf(c *coach.Coach, pos rules.Position, m rules.Move) int {
	return forPeople(1 - c.Judge(play(pos, m), review.Nodes).Chances)
}

func (a *Audit) resignation(end rules.Position, result notation.Result, blue int, closing *coach.Note) {
	s := scene{before: end, resigner: rules.Red}
	if result == notation.RedWon {
		s.resigner = rules.Blue
	}
	s.chances[0] = chancesOf(s.resigner, blue)
	a.require("a good position that was resigned is named", s, func(*claim) bool { return closing != nil || s.chances[0] < 50 })
	if closing != nil {
		a.hear(s, *closing)
	}
}
