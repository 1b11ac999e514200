package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/arena"
)

// engineFlags are the flags of a match that can differ between its engines.
type engineFlags struct {
	Limits limitFlags        `embed:""`
	Option map[string]string `placeholder:"NAME=VALUE" mapsep:"none" help:"Set a UCI option. May be repeated."`
}

type limitFlags struct {
	Movetime time.Duration `placeholder:"TIME" help:"Time for a move, such as 10ms."`
	Nodes    uint64        `placeholder:"N" help:"Nodes for a move."`
	Depth    int           `placeholder:"N" help:"Depth for a move."`
	Clock    clockFlag     `placeholder:"TIME+INC" help:"Time for a game, such as 10s+100ms."`
}

type clockFlag arena.Clock

func (c *clockFlag) UnmarshalText(text []byte) error {
	left, increment, _ := strings.Cut(string(text), "+")
	var errLeft, errIncrement error
	c.Left, errLeft = time.ParseDuration(left)
	c.Increment, errIncrement = time.ParseDuration(cmp.Or(increment, "0"))
	if errLeft != nil || errIncrement != nil || c.Left <= 0 || c.Increment < 0 {
		return fmt.Errorf("a clock is written like 10s or 10s+100ms, not %q", text)
	}
	return nil
}

func (f engineFlags) check() error {
	if f.Limits.Depth < 0 || f.Limits.Movetime < 0 || f.Limits.Movetime%time.Millisecond != 0 {
		return errors.New("limits can't be negative, and times are whole milliseconds")
	}
	return nil
}

// over adds one engine's options to the shared ones. Its limits, if it has
// any, replace the shared limits whole.
func (f engineFlags) over(shared engineFlags) engineFlags {
	options := map[string]string{}
	for _, source := range []map[string]string{shared.Option, f.Option} {
		for name, value := range source {
			maps.DeleteFunc(options, func(known, _ string) bool { return strings.EqualFold(known, name) })
			options[name] = value
		}
	}
	return engineFlags{cmp.Or(f.Limits, shared.Limits, limitFlags{Movetime: 100 * time.Millisecond}), options}
}

func (f engineFlags) entrant(command, name string, patience time.Duration) (arena.Entrant, error) {
	words, err := splitCommand(command)
	engine := arena.UCI{
		Command: words, Options: f.Option, Patience: patience,
		MoveTime: f.Limits.Movetime, Nodes: f.Limits.Nodes, Depth: f.Limits.Depth,
	}
	return arena.Entrant{Name: cmp.Or(name, command), Launch: engine.Launch, Clock: arena.Clock(f.Limits.Clock)}, err
}

var commandWord = regexp.MustCompile(`"([^"]*)"|'([^']*)'|(\S+)`)

// splitCommand splits at spaces outside quotes. A backslash is no escape,
// since Windows paths are full of them.
func splitCommand(command string) ([]string, error) {
	if command == "self" {
		program, err := os.Executable()
		return []string{program, "uci"}, err
	}
	if _, err := exec.LookPath(command); err == nil {
		return []string{command}, nil
	}
	var words []string
	for _, match := range commandWord.FindAllStringSubmatch(command, -1) {
		words = append(words, cmp.Or(match[1:]...))
	}
	return words, nil
}
