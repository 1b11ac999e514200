// Package uci is the engine's public face: the Universal Chess Interface, as
// Fairy-Stockfish speaks it for the variant "breakthrough".
package uci

import (
	"context"
	"errors"
	"io"
	"runtime/debug"
	"sync"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/rules"
)

// session is one conversation. Only the search goroutine runs beside the
// command loop, and the two share nothing but the output and a [search].
type session struct {
	version  string
	input    *input
	out      io.Writer
	outMu    sync.Mutex
	settings settings
	engine   *engine.Engine // There is none until it is needed, nor after the settings change.
	position rules.Position
	played   []rules.Move // These moves led to position.
	search   *search      // This is the latest search, or nil.
}

// Name returns what a version of the engine gives as its "id name".
func Name(version string) string { return "Breakthrough " + version }

// Serve answers commands until "quit", the end of the input or the end of ctx.
// At the end of the input, a search that has a limit is left to finish, so that
// commands can be piped in.
func Serve(ctx context.Context, in io.Reader, out io.Writer, version string) error {
	s := &session{version: version, out: out, settings: defaultSettings(), position: rules.Start()}
	reading, stopReading := context.WithCancel(ctx)
	defer stopReading()
	s.input = readInput(reading, in)
	defer s.settle()
	for {
		c := s.input.next(ctx)
		s.complain(c.fault)
		if c.name == "quit" {
			s.search.stop()
			return nil
		}
		s.complain(s.obey(ctx, c.name, c.args))
		if errors.Is(c.end, io.EOF) {
			return ctx.Err()
		} else if c.end != nil {
			return c.end
		}
	}
}

func (s *session) obey(ctx context.Context, name string, args []string) error {
	switch name {
	case "uci":
		s.say("id name " + Name(s.version) + "\nid author The Breakthrough authors\n\n" + optionList() + "uciok")
	case "isready":
		s.prepare()
		s.say("readyok")
	case "setoption":
		s.settle()
		return s.setOption(args)
	case "ucinewgame":
		s.settle()
		s.forget()
	case "position":
		return s.setPosition(args)
	case "go":
		return s.begin(ctx, args)
	case "stop":
		s.search.stop()
		s.settle()
	case "ponderhit":
		s.search.ponderHit()
	case "d":
		s.say(diagram(s.position))
	}
	return nil
}

// prepare allocates the engine, so that "isready" spares the first search that time.
func (s *session) prepare() {
	if s.engine == nil {
		s.engine = engine.New(s.settings.engine)
		s.engine.Clear() // Clearing makes the system hand over the hash table's pages now.
	}
}

// dropEngine gives the hash table's memory back before another is allocated.
func (s *session) dropEngine() {
	if s.engine != nil {
		s.engine = nil
		s.search = nil
		debug.FreeOSMemory()
	}
}

func (s *session) forget() {
	if s.engine != nil {
		s.engine.Clear()
	}
}

// say writes whole lines at once. A listener that has gone closes the input
// too, which ends the session.
func (s *session) say(lines string) {
	s.outMu.Lock()
	defer s.outMu.Unlock()
	_, _ = io.WriteString(s.out, lines+"\n")
}

func (s *session) complain(err error) {
	if err != nil {
		s.say("info string error: " + err.Error())
	}
}
