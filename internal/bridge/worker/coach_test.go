package worker

import (
	"fmt"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
)

func TestTheCoachsRequests(t *testing.T) {
	const fen = `"fen":"2p2pp1/1p6/P7/8/8/7p/8/1PP2P2 w"`
	const note = `{"messages":[{"id":"coach.reason.best-chances"}],"squares":[]}`
	const marked = `{"mistake":{"mark":"blunder","exercise":true,"line":["b1b2"],"betterLine":["a6a7"],"cause":` + note + `,"reason":` + note + `}}`
	set, _ := puzzle.Shipped()
	id, best := set[0].ID, set[0].Best
	requests := Requests()
	for _, data := range []string{"", "<!doctype html>"} {
		requests.Answer("puzzle.load", []byte(`{}`), bridge.Call{Data: []byte(data)})
		if got := string(requests.Answer("puzzle.get", []byte(`{"id":"`+id+`"}`), bridge.Call{})); !strings.Contains(got, "puzzle.not-loaded") {
			t.Errorf("with the file %q: got %s", data, got)
		}
	}
	requests.Answer("puzzle.load", []byte(`{}`), bridge.Call{Data: []byte(set.File(true))})
	requests.Answer("progress.load", []byte(`""`), bridge.Call{})
	for _, c := range []struct{ name, args, want string }{
		{"coach.hint", `{` + fen + `}`, `{"id":"coach.reason.wins-by-force","values":{"moves":2}}`},
		{"coach.hint", `{"fen":"P7/p7/8/8/8/8/8/8 b"}`, `"id":"rules.round-over"`},
		{"coach.hint", `{}`, `"id":"rules.round-over"`},
		{"coach.warning", `{` + fen + `}`, `"squares":["a6"]`},
		{"review.open", `{"game":{"pgn":"1. a2-a3 *","review":{"version":9}}}`, `"firstNumber":1`},
		{"review.plan", `{"pgn":"1. a2-a4 *"}`, `rules.too-far`},
		{"review.stretch", `{"pgn":"1. a2-a3 *","index":0}`, `"text":"a2-a3"`},
		{"review.stretch", `{"pgn":"1. a2-a3 *","index":1}`, `no stretch 1`},
		{"review.join", `{"pgn":"[Event \"?\"] *","stretches":[{"start":{"chances":84},"moves":[]}]}`, `"chances":74`},
		{"review.retry", `{` + fen + `,"marked":` + marked + `,"move":{"from":"a6","to":"a8"}}`, `"id":"rules.too-far"`},
		{"puzzle.get", `{"id":"nonesuch"}`, `"id":"puzzle.unknown"`},
		{"puzzle.try", fmt.Sprintf(`{"id":%q,"move":{"from":"%v","to":"%v"}}`, id, best.From, best.To), fmt.Sprintf(`"line":[{"move":{"from":"%v"`, best.From)},
		{"puzzle.progress", `"2026-03-14"`, fmt.Sprintf(`"total":%d`, len(set))},
		{"puzzle.next", `{"seed":1,"topic":"defence"}`, `"id":"puzzle.task.defend"`},
	} {
		if got := string(requests.Answer(c.name, []byte(c.args), bridge.Call{})); !strings.Contains(got, c.want) {
			t.Errorf("%s %s: got %s, want %s", c.name, c.args, got, c.want)
		}
	}
}

func TestACancelledRequestLeavesTheCoachFitForTheNext(t *testing.T) {
	requests, args := Requests(), []byte(`{"fen":"2p2pp1/1p6/P7/8/8/7p/8/1PP2P2 w"}`)
	cancelled := string(requests.Answer("coach.hint", args, bridge.Call{Stop: func() bool { return true }}))
	next := string(requests.Answer("coach.hint", args, bridge.Call{}))
	if !strings.Contains(cancelled, `"stopped"`) || !strings.Contains(next, "coach.reason.wins-by-force") {
		t.Errorf("got %s, then %s", cancelled, next)
	}
}
