package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// maxLine is many times the longest game's "position" command.
const maxLine = 64 << 10

var commandNames = []string{"uci", "debug", "isready", "setoption", "register", "ucinewgame", "position", "go", "stop", "ponderhit", "quit", "d"}

// command is a line of input. Its name is empty if the line has no command.
type command struct {
	name string
	args []string
	// fault is what was wrong with the line.
	fault error
	// end is why no line follows: io.EOF, or a failure to read.
	end error
}

// input is the commands to come. A goroutine reads them, so that waiting for one can be given up.
type input struct {
	arriving chan command
	// ahead has the commands that were looked at before their turn.
	ahead []command
}

// readInput reads until the input or ctx ends.
func readInput(ctx context.Context, source io.Reader) *input {
	in := &input{arriving: make(chan command)}
	go func() {
		reader := bufio.NewReaderSize(source, maxLine)
		for {
			c := readCommand(reader)
			select {
			case in.arriving <- c:
				if c.end != nil {
					return
				}
			case <-ctx.Done():
				return
			}
		}
	}()
	return in
}

func (in *input) next(ctx context.Context) command {
	if ctx.Err() != nil {
		return command{end: ctx.Err()}
	}
	if len(in.ahead) > 0 {
		first := in.ahead[0]
		in.ahead = in.ahead[1:]
		return first
	}
	select {
	case c := <-in.arriving:
		return c
	case <-ctx.Done():
		return command{end: ctx.Err()}
	}
}

// readCommand skips unknown words before a command, as the protocol asks.
func readCommand(reader *bufio.Reader) command {
	line, err := reader.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = reader.ReadSlice('\n')
		}
		return command{fault: errors.New("that line is too long"), end: err}
	}
	c := command{end: err}
	words := strings.Fields(strings.TrimPrefix(string(line), "\ufeff"))
	start := slices.IndexFunc(words, func(word string) bool { return slices.Contains(commandNames, word) })
	if start != 0 && len(words) > 0 {
		c.fault = fmt.Errorf("unknown command %.40q", words[0])
	}
	if start >= 0 {
		c.name = words[start]
		c.args = words[start+1:]
	}
	return c
}
