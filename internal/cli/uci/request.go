package uci

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/rules"
)

// fallbackTime limits a search whose own limit was of no use.
const fallbackTime = time.Second

// request is a "go" command.
type request struct {
	limits           engine.Limits
	mate, perft      int
	infinite, ponder bool
}

// limited reports whether the search has a limit of its own to end it.
func (r request) limited() bool {
	l := r.limits
	return l.Nodes > 0 || l.Depth > 0 || l.MoveTime > 0 || l.Clock.Left > 0
}

// requestParser reads as much of a "go" as it can, because a client waits for a move whatever it sent.
type requestParser struct {
	request
	position rules.Position
	clocks   [2]engine.Clock
	numbers  map[string]func(n int64)
	skipped  []error
}

// parseRequest returns the request, and a complaint for each part that it skipped.
func parseRequest(args []string, pos rules.Position, overhead time.Duration) (request, []error) {
	p := &requestParser{position: pos}
	p.defineNumbers(overhead)
	for len(args) > 0 {
		end := 1
		for end < len(args) && !p.isKeyword(args[end]) {
			end++
		}
		p.read(args[0], args[1:end])
		args = args[end:]
	}
	p.limits.Clock = p.clocks[pos.Turn()]
	if p.mate > 0 && !p.limited() {
		// Twice the mate's plies, since the search looks less deeply at unlikely moves.
		p.limits.Depth = 4 * p.mate
	}
	meantALimit := p.skipped != nil || p.clocks != [2]engine.Clock{}
	if meantALimit && !p.limited() && !p.infinite && p.perft == 0 {
		p.limits.MoveTime = fallbackTime
		p.skip(fmt.Errorf("go has no limit for the side to move, so it gets %v", fallbackTime))
	}
	return p.request, p.skipped
}

func (p *requestParser) defineNumbers(overhead time.Duration) {
	// To the engine a limit of zero is none, so the least is one.
	count := func(n int64) int { return int(min(max(n, 1), 1<<20)) }
	duration := func(ms int64) time.Duration { return time.Duration(min(max(ms, 0), 1<<40)) * time.Millisecond }
	p.numbers = map[string]func(n int64){
		"nodes":     func(n int64) { p.limits.Nodes = uint64(max(n, 1)) },
		"depth":     func(n int64) { p.limits.Depth = count(n) },
		"mate":      func(n int64) { p.mate = count(n) },
		"perft":     func(n int64) { p.perft = count(n) },
		"movetime":  func(n int64) { p.limits.MoveTime = max(duration(n), 1) },
		"wtime":     func(n int64) { p.clocks[rules.Blue].Left = max(duration(n)-overhead, time.Millisecond) },
		"btime":     func(n int64) { p.clocks[rules.Red].Left = max(duration(n)-overhead, time.Millisecond) },
		"winc":      func(n int64) { p.clocks[rules.Blue].Increment = duration(n) },
		"binc":      func(n int64) { p.clocks[rules.Red].Increment = duration(n) },
		"movestogo": func(n int64) { p.clocks[p.position.Turn()].MovesToGo = int(n) },
	}
}

func (p *requestParser) isKeyword(word string) bool {
	return p.numbers[word] != nil || slices.Contains([]string{"infinite", "ponder", "searchmoves"}, word)
}

// read takes a word, and those after it up to the next keyword.
func (p *requestParser) read(word string, rest []string) {
	switch {
	case word == "infinite":
		p.infinite = true
	case word == "ponder":
		p.ponder = true
	case word == "searchmoves":
		p.readMoves(rest)
		return
	case p.numbers[word] == nil:
		p.skip(fmt.Errorf("go has no %.40q", word))
		return
	case len(rest) == 0:
		p.skip(fmt.Errorf("go %s needs a number", word))
	default:
		p.readNumber(word, rest[0])
		rest = rest[1:]
	}
	if len(rest) > 0 {
		p.read(rest[0], nil)
	}
}

func (p *requestParser) readMoves(words []string) {
	for _, word := range words {
		if m, _, err := play(p.position, word); err != nil {
			p.skip(err)
		} else {
			p.limits.Only = append(p.limits.Only, m)
		}
	}
}

// readNumber takes decimals too, which clients that count in seconds send.
func (p *requestParser) readNumber(keyword, word string) {
	n, err := strconv.ParseFloat(word, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) || math.IsNaN(n) {
		p.skip(fmt.Errorf("go %s needs a number, not %.40q", keyword, word))
		return
	}
	p.numbers[keyword](int64(min(max(n, -1), 1<<62)))
}

func (p *requestParser) skip(err error) { p.skipped = append(p.skipped, err) }
