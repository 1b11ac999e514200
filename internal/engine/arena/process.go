package arena

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// tick is the step in which waiting is counted. Counting ticks, and not reading
// the time, keeps a suspended match from calling its engines hung when it resumes.
const tick = 50 * time.Millisecond

// process is a running program that talks in lines.
type process struct {
	stdin io.WriteCloser
	kill  context.CancelFunc
	// lines is closed when the program has ended, after ending is set.
	lines  chan string
	ending string
}

func startProcess(command []string) (*process, error) {
	ctx, kill := context.WithCancel(context.Background())
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	stdout, writer := io.Pipe()
	var stderr firstBytes
	cmd.Stdout = writer
	cmd.Stderr = &stderr
	cmd.WaitDelay = time.Second // a wrapper's child may keep the pipes open
	stdin, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		kill()
		return nil, err
	}
	p := &process{stdin: stdin, kill: kill, lines: make(chan string, 64)}
	go func() {
		_ = cmd.Wait() // ProcessState tells how it ended.
		p.ending = cmd.ProcessState.String()
		if said := strings.TrimSpace(string(stderr)); said != "" {
			p.ending += fmt.Sprintf(", after saying %q", said)
		}
		writer.Close()
	}()
	go func() {
		defer close(p.lines)
		for scanner := bufio.NewScanner(stdout); scanner.Scan(); {
			p.lines <- scanner.Text()
		}
		_, _ = io.Copy(io.Discard, stdout) // The scanner gives up at an endless line, and the program must not block.
	}()
	return p, nil
}

// send writes a line. If the program has gone, the next await says so.
func (p *process) send(line string) {
	_, _ = io.WriteString(p.stdin, line+"\n")
}

// await passes lines to see, up to and including the one that starts with the word.
func (p *process) await(ctx context.Context, word string, limit time.Duration, see func(fields []string)) error {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for waited := time.Duration(0); waited < limit; {
		select {
		case line, running := <-p.lines:
			if !running {
				return p.crash(ctx)
			}
			if fields := strings.Fields(line); len(fields) > 0 {
				see(fields)
				if fields[0] == word {
					return nil
				}
			}
		case <-ticker.C:
			waited += tick
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	p.kill()
	return &Fault{Hang, fmt.Sprintf("no %s within %v", word, limit.Round(time.Millisecond))}
}

func (p *process) crash(ctx context.Context) error {
	// Ctrl-C reaches the engines too, and may reach them first.
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(tick):
		return &Fault{Crash, p.ending}
	}
}

// end closes the program's input, and kills it if it has not ended a second later.
func (p *process) end() {
	defer p.kill()
	defer time.AfterFunc(time.Second, p.kill).Stop()
	p.stdin.Close()
	for running := true; running; {
		_, running = <-p.lines
	}
}

// firstBytes keeps the start of a stream, where a crash names its cause.
type firstBytes []byte

func (f *firstBytes) Write(p []byte) (int, error) {
	const size = 300
	*f = append(*f, p[:min(len(p), size-len(*f))]...)
	return len(p), nil
}
