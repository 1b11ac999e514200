package cli

import (
	"context"
	"encoding/json"
	"io"
)

// Console is a command's standard streams. Results go to Out; progress and
// errors go to Err.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
}

func printJSON(console Console, value any) error {
	encoder := json.NewEncoder(console.Out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// interruptibleReader lets Ctrl-C end a command that is waiting for input.
type interruptibleReader struct {
	ctx    context.Context
	source io.Reader
	// A read that is given up may still finish, so it writes here and not to the caller's slice.
	buffer [32 << 10]byte
}

func (r *interruptibleReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	var n int
	done := make(chan error, 1)
	go func() {
		var err error
		n, err = r.source.Read(r.buffer[:min(len(p), len(r.buffer))])
		done <- err
	}()
	select {
	case err := <-done:
		return copy(p, r.buffer[:n]), err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}
