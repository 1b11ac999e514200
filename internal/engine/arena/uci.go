package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// DefaultPatience is what a zero [UCI.Patience] stands for.
const DefaultPatience = 30 * time.Second

// UCI describes an engine that runs as a program of its own.
type UCI struct {
	// Command is the program and its arguments.
	Command []string
	// Options must be ones that the engine lists. UCI_Variant is set without asking.
	Options map[string]string
	// MoveTime, Nodes and Depth limit each move, unless they are zero.
	MoveTime time.Duration
	Nodes    uint64
	Depth    int
	// Patience is how long an answer may be overdue before it counts as a hang.
	Patience time.Duration
}

type uciPlayer struct {
	UCI
	*process
	name string
}

// Name starts the engine just to ask for its "id name", which may be empty.
func (u UCI) Name(ctx context.Context) (string, error) {
	player, err := u.Launch(ctx)
	if err != nil {
		return "", err
	}
	defer player.Close()
	return player.(*uciPlayer).name, nil
}

// Launch starts the engine and sets its options. It suits [Entrant.Launch].
func (u UCI) Launch(ctx context.Context) (Player, error) {
	if len(u.Command) == 0 {
		return nil, errors.New("the command is empty")
	}
	u.Patience = cmp.Or(u.Patience, DefaultPatience)
	process, err := startProcess(u.Command)
	if err != nil {
		return nil, err
	}
	player := &uciPlayer{UCI: u, process: process}
	if err := player.greet(ctx); err != nil {
		player.Close()
		return nil, err
	}
	return player, nil
}

func (p *uciPlayer) greet(ctx context.Context) error {
	offered := map[string]bool{}
	p.send("uci")
	err := p.await(ctx, "uciok", p.Patience, func(fields []string) {
		if name, ok := strings.CutPrefix(strings.Join(fields, " "), "id name "); ok {
			p.name = name
		}
		if end := slices.Index(fields, "type"); fields[0] == "option" && end > 2 {
			offered[strings.ToLower(strings.Join(fields[2:end], " "))] = true
		}
	})
	if err != nil {
		return err
	}
	if offered["uci_variant"] {
		p.send("setoption name UCI_Variant value breakthrough")
	}
	for _, name := range slices.Sorted(maps.Keys(p.Options)) {
		if !offered[strings.ToLower(name)] {
			return fmt.Errorf("it has no option %q", name)
		}
		p.send("setoption name " + name + " value " + p.Options[name])
	}
	return p.ready(ctx)
}

// ready waits for the engine, and fails if it complains: playing on with an
// option that it refused would measure something else than was asked.
func (p *uciPlayer) ready(ctx context.Context) error {
	var complaint error
	p.send("isready")
	err := p.await(ctx, "readyok", p.Patience, func(fields []string) {
		if line := strings.Join(fields, " "); strings.HasPrefix(strings.ToLower(line), "info string error") {
			complaint = fmt.Errorf("it said %q", strings.Join(fields[2:], " "))
		}
	})
	return cmp.Or(err, complaint)
}

func (p *uciPlayer) NewGame(ctx context.Context) error {
	p.send("ucinewgame")
	return p.ready(ctx)
}

func (p *uciPlayer) Move(ctx context.Context, turn Turn) (Reply, error) {
	var reply Reply
	var answer string
	p.send(positionCommand(turn) + "\n" + p.goCommand(turn))
	allowed := cmp.Or(p.MoveTime, turn.Clocks[turn.Position.Turn()].Left)
	err := p.await(ctx, "bestmove", allowed+p.Patience, func(fields []string) {
		if i := slices.Index(fields, "nodes"); fields[0] == "info" && i > 0 && i+1 < len(fields) {
			nodes, _ := strconv.ParseUint(fields[i+1], 10, 64)
			reply.Nodes = max(reply.Nodes, nodes)
		}
		if fields[0] == "bestmove" && len(fields) > 1 {
			answer = fields[1]
		}
	})
	if err != nil {
		return reply, err
	}
	reply.Move, err = notation.ParseMove(answer)
	if err != nil {
		return reply, &Fault{IllegalMove, fmt.Sprintf("%.20q in %s", answer, notation.FEN(turn.Position))}
	}
	return reply, nil
}

func (p *uciPlayer) Close() {
	p.send("quit")
	p.end()
}

func positionCommand(turn Turn) string {
	words := []string{"position", "startpos"}
	if turn.Start != rules.Start() {
		words[1] = "fen " + notation.FEN(turn.Start)
	}
	if len(turn.Moves) > 0 {
		words = append(words, "moves")
	}
	for _, m := range turn.Moves {
		words = append(words, m.String())
	}
	return strings.Join(words, " ")
}

func (u UCI) goCommand(turn Turn) string {
	command := "go"
	if own := turn.Clocks[turn.Position.Turn()]; own != (Clock{}) {
		// UCI can't say that the opponent has no clock, so it gets the same.
		blue := cmp.Or(turn.Clocks[rules.Blue], own)
		red := cmp.Or(turn.Clocks[rules.Red], own)
		command += fmt.Sprintf(" wtime %d btime %d winc %d binc %d",
			max(1, blue.Left.Milliseconds()), max(1, red.Left.Milliseconds()), blue.Increment.Milliseconds(), red.Increment.Milliseconds())
	}
	if u.MoveTime > 0 {
		command += fmt.Sprintf(" movetime %d", max(1, u.MoveTime.Milliseconds()))
	}
	if u.Nodes > 0 {
		command += fmt.Sprintf(" nodes %d", u.Nodes)
	}
	if u.Depth > 0 {
		command += fmt.Sprintf(" depth %d", u.Depth)
	}
	return command
}
