package bridge

import (
	"errors"
	"fmt"
	"testing"

	"github.com/breakthrough/breakthrough/rules"
)

func refusal(id, detail string) string {
	if detail != "" {
		detail = `,"values":{"detail":"` + detail + `"}`
	}
	return `{"error":{"cause":{"id":"` + id + `"` + detail + `}}}`
}

func TestAnswers(t *testing.T) {
	type args struct {
		FEN  FEN  `json:"fen"`
		Side Side `json:"side"`
		Move Move `json:"move"`
	}
	requests := Requests{}
	Handle(requests, "echo", func(a args) (args, error) { return a, nil })
	Handle(requests, "zero", func(None) (int, error) { return 0, nil })
	Handle(requests, "fail", func(None) (None, error) { return None{}, errors.New("no luck") })
	Handle(requests, "refuse", func(None) (None, error) { return None{}, fmt.Errorf("move 3: %w", rules.Sideways) })
	Handle(requests, "panic", func(None) (None, error) { panic("oh") })

	const echoed = `{"fen":"8/p7/8/8/8/8/P7/8 b - - 0 1","side":"red","move":{"from":"a1","to":"h8"}}`
	for _, c := range []struct{ name, args, want string }{
		{"echo", echoed, `{"reply":` + echoed + `}`},
		{"zero", `{}`, `{"reply":0}`},
		{"echo", `{"move":{"from":"i1"}}`, refusal("rules.off-board", "")},
		{"echo", `{"side":"green"}`, refusal("error.bad-request", `\"green\" is neither blue nor red`)},
		{"echo", `{"sid":"red"}`, refusal("error.bad-request", `json: unknown field \"sid\"`)},
		{"echo", `{"fen":"8/8/8/8/8/8/8/8"}`, refusal("rules.empty-board", "")},
		{"fail", `{}`, refusal("error.unexpected", "no luck")},
		{"refuse", `{}`, refusal("rules.sideways", "")},
		{"panic", `{}`, refusal("error.unexpected", "panic: oh")},
		{"other", `{}`, refusal("error.bad-request", "other")},
	} {
		if got := string(requests.Answer(c.name, []byte(c.args), Call{})); got != c.want {
			t.Errorf("%s %s\n got %s\nwant %s", c.name, c.args, got, c.want)
		}
	}
}

// yieldingHost hears messages only when it is yielded to, as a worker does.
type yieldingHost struct {
	sent    chan string
	waiting func()
}

func (h *yieldingHost) Send(id int, message []byte) { h.sent <- fmt.Sprint(id, " ", string(message)) }
func (h *yieldingHost) Yield()                      { h.waiting() }

func TestALongRequestReportsProgressAndHearsItsCancellation(t *testing.T) {
	requests := Requests{}
	HandleReporting(requests, "spin", func(call Call, _ None, report func(string)) (int, error) {
		report(string(call.Data))
		for {
			if call.Stop() {
				return 42, nil
			}
		}
	})
	host := &yieldingHost{sent: make(chan string)}
	dispatcher := NewDispatcher(requests, host)
	host.waiting = func() { dispatcher.Cancel(7) }
	dispatcher.Cancel(6)
	dispatcher.Start(7, "spin", []byte("{}"), []byte("bytes"))
	for _, want := range []string{`7 {"progress":"bytes"}`, `7 {"reply":42}`} {
		if got := <-host.sent; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
