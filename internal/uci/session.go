// Package uci is the engine's public face: the Universal Chess Interface, as
// Fairy-Stockfish speaks it for the variant "breakthrough".
package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/rules"
)

// maxLine is many times the longest game's "position" command.
const maxLine = 64 << 10

// session is one conversation. Only the search goroutine runs beside the
// command loop, and the two share nothing but the output and a [search].
type session struct {
	version  string
	out      io.Writer
	outMu    sync.Mutex
	settings settings
	engine   *engine.Engine // nil until needed, and when the settings have changed
	position rules.Position
	search   *search // the latest, or nil
}

// Serve answers commands until "quit", the end of the input or the end of ctx.
// At the end of the input, a search that has a limit is left to finish, so that
// commands can be piped in.
func Serve(ctx context.Context, in io.Reader, out io.Writer, version string) error {
	s := &session{version: version, out: out, settings: defaultSettings(), position: rules.Start()}
	defer s.settle()
	reader := bufio.NewReaderSize(in, maxLine)
	for ctx.Err() == nil {
		line, err := readLine(reader)
		if errors.Is(err, bufio.ErrBufferFull) {
			s.complain(errors.New("that line is too long"))
			continue
		}
		if words := strings.Fields(strings.TrimPrefix(line, "\ufeff")); len(words) > 0 {
			if words[0] == "quit" {
				s.search.stop()
				return nil
			}
			s.complain(s.obey(ctx, words[0], words[1:]))
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// readLine skips a line that overflows the reader's buffer, and returns that error.
func readLine(reader *bufio.Reader) (string, error) {
	line, err := reader.ReadSlice('\n')
	for rest := err; errors.Is(rest, bufio.ErrBufferFull); {
		_, rest = reader.ReadSlice('\n')
	}
	return string(line), err
}

func (s *session) obey(ctx context.Context, command string, args []string) error {
	switch command {
	case "uci":
		s.say("id name Breakthrough " + s.version + "\nid author The Breakthrough authors\n\n" + optionList() + "uciok")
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
	case "debug", "register":
	default:
		return fmt.Errorf("unknown command %.40q", command)
	}
	return nil
}

// prepare allocates the engine, so that "isready" spares the first search that time.
func (s *session) prepare() {
	if s.engine == nil {
		s.engine = engine.New(s.settings.engine)
		s.engine.Clear() // touches the hash table's pages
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
