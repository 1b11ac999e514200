package uci

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

const (
	variant = "breakthrough"
	// noValue is how UCI writes an empty string.
	noValue = "<empty>"
)

// settings is what the options have been set to.
type settings struct {
	engine   engine.Options
	level    engine.Level
	limited  bool
	elo      engine.Elo
	multiPV  int
	overhead time.Duration
}

func defaultSettings() settings {
	strongest := engine.Options{HashMB: engine.DefaultHashMB, Threads: 1, Network: nnue.Wide(), Solver: engine.SmallSolver{}}
	return settings{engine: strongest, level: engine.MaxLevel, elo: level.Default.Elo(), multiPV: 1}
}

// unlimited is the opponent that searches as "go" says.
var unlimited = engine.Opponent{Level: engine.MaxLevel}

func (s settings) opponent() engine.Opponent {
	if s.limited {
		return engine.Opponent{Elo: s.elo}
	}
	return engine.Opponent{Level: s.level}
}

type option struct {
	name, declaration string
	set               func(s *session, value string) error
}

func options() []option {
	initial := defaultSettings()
	return []option{
		spin("Level", int(initial.level), int(engine.MinLevel), int(engine.MaxLevel), func(s *settings, n int) { s.level = engine.Level(n) }),
		spin("Threads", initial.engine.Threads, 1, engine.MaxThreads, func(s *settings, n int) { s.engine.Threads = n }),
		spin("Hash", initial.engine.HashMB, 1, 4096, func(s *settings, n int) { s.engine.HashMB = n }),
		{"Clear Hash", "button", func(s *session, _ string) error { s.forget(); return nil }},
		spin("MultiPV", initial.multiPV, 1, 500, func(s *settings, n int) { s.multiPV = n }),
		spin("Move Overhead", 0, 0, 5000, func(s *settings, n int) { s.overhead = time.Duration(n) * time.Millisecond }),
		// Ponder only tells a GUI that it may send "go ponder".
		{"Ponder", "check default false", func(*session, string) error { return nil }},
		{"UCI_Variant", "combo default " + variant + " var " + variant, setVariant},
		{"EvalFile", "string default " + noValue, setEvalFile},
		{"UCI_LimitStrength", "check default false", setLimitStrength},
		spin("UCI_Elo", int(initial.elo), int(level.MinElo), int(level.MaxElo), func(s *settings, n int) { s.elo = engine.Elo(n) }),
	}
}

func spin(name string, initial, low, high int, set func(*settings, int)) option {
	return option{name, fmt.Sprintf("spin default %d min %d max %d", initial, low, high), func(s *session, value string) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < low || n > high {
			return fmt.Errorf("%.40q is not a number from %d to %d", value, low, high)
		}
		set(&s.settings, n)
		return nil
	}}
}

func optionList() string {
	var list strings.Builder
	for _, o := range options() {
		fmt.Fprintf(&list, "option name %s type %s\n", o.name, o.declaration)
	}
	return list.String()
}

func (s *session) setOption(args []string) error {
	before, after := splitAt(args, "value")
	if len(before) < 2 || before[0] != "name" {
		return errors.New(`expected "setoption name NAME value VALUE"`)
	}
	name := strings.Join(before[1:], " ")
	for _, o := range options() {
		if !strings.EqualFold(o.name, name) {
			continue
		}
		built := s.settings.engine
		if err := o.set(s, strings.Join(after, " ")); err != nil {
			return fmt.Errorf("%s is unchanged: %w", o.name, err)
		}
		if s.settings.engine != built {
			s.dropEngine()
		}
		return nil
	}
	return fmt.Errorf("no such option %.40q", name)
}

func setVariant(s *session, value string) error {
	if !strings.EqualFold(value, variant) {
		return fmt.Errorf("this engine plays only %s", variant)
	}
	// GUIs that know nothing of the variant learn its board from this line.
	s.say("info string variant breakthrough files 8 ranks 8 pocket 0 template fairy startpos pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w 0 1")
	return nil
}

func setLimitStrength(s *session, value string) error {
	limited, err := strconv.ParseBool(value)
	if err != nil {
		return fmt.Errorf("%.40q is neither true nor false", value)
	}
	s.settings.limited = limited
	return nil
}

func setEvalFile(s *session, path string) error {
	if path == "" || path == noValue {
		s.settings.engine.Network = nnue.Wide()
		s.settings.engine.LevelNetwork = nil
		return nil
	}
	network, err := nnue.Load(path)
	if err == nil {
		s.settings.engine.Network = network
		s.settings.engine.LevelNetwork = network
	}
	return err
}
