package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/breakthrough/breakthrough/internal/cli/uci"
	"github.com/breakthrough/breakthrough/internal/cli/version"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// engineFlags are the flags that can differ between the engines of a match.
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

// entrant returns the engine that a command starts. If it is given no name, the engine is asked for one.
func (f engineFlags) entrant(ctx context.Context, command, name string, patience time.Duration) (arena.Entrant, error) {
	arguments, err := splitCommand(command)
	if err != nil {
		return arena.Entrant{}, err
	}
	engine := arena.UCI{
		Command: arguments, Options: f.Option, Patience: patience,
		MoveTime: f.Limits.Movetime, Nodes: f.Limits.Nodes, Depth: f.Limits.Depth,
	}
	if name == "" {
		idName, err := engine.Name(ctx)
		if err != nil {
			return arena.Entrant{}, fmt.Errorf("can't start %s: %w", command, err)
		}
		name = cmp.Or(f.nameOf(idName), command)
	}
	return arena.Entrant{Name: name, Launch: engine.Launch, Clock: arena.Clock(f.Limits.Clock)}, nil
}

// nameOf returns an engine's id name, made safe to print. Ours goes by the animal that its options choose.
func (f engineFlags) nameOf(idName string) string {
	if idName != uci.Name(version.Current()) {
		return fmt.Sprintf("%.60s", strings.Join(strings.FieldsFunc(idName, func(r rune) bool { return !unicode.IsPrint(r) }), " "))
	}
	if limited, _ := strconv.ParseBool(f.option("UCI_LimitStrength")); limited {
		elo, _ := strconv.Atoi(f.option("UCI_Elo"))
		return echoAt(cmp.Or(level.Elo(elo), level.Default.Elo()))
	}
	if number, err := strconv.Atoi(f.option("Level")); err == nil {
		return animalAt(level.Level(number))
	}
	return idName
}

// option ignores letter case, as UCI does.
func (f engineFlags) option(name string) string {
	for given, value := range f.Option {
		if strings.EqualFold(given, name) {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// animalAt returns the name of a level's opponent in the page.
func animalAt(l level.Level) string { return animalName(l.Animal()) }

// echoAt names the opponent that plays at any strength.
func echoAt(strength level.Elo) string {
	return fmt.Sprintf("%s %d", animalName(level.MatchedAnimal), strength)
}

func animalName(animal string) string {
	return words.English(message.New("opponent.name", message.Values{"animal": animal}))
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
	var arguments []string
	for _, match := range commandWord.FindAllStringSubmatch(command, -1) {
		arguments = append(arguments, cmp.Or(match[1:]...))
	}
	return arguments, nil
}
