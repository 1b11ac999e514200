package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	// logInterval is the least time between two lines of progress in a log.
	logInterval = 10 * time.Second
	// barColumns is what the bar takes beside its text, as in " 50% |█████     | [10m10s:10m10s]".
	barColumns = 36
)

// progress shows how far a long job has come: as a bar on a terminal, and
// elsewhere as an occasional plain line, so that a quick job prints nothing.
// It is safe for concurrent use.
type progress struct {
	mu     sync.Mutex
	out    io.Writer
	bar    *progressbar.ProgressBar // There is none when out is no terminal.
	room   int                      // The bar's text is cut to this, since a line that wraps can't be redrawn.
	label  string
	total  int
	logged time.Time
}

// newProgress starts showing a job of total steps. Call finish when it ends.
func newProgress(out io.Writer, label string, total int) *progress {
	p := &progress{out: out, label: label, total: total, logged: time.Now()}
	if file, ok := out.(*os.File); ok && total > 0 && term.IsTerminal(int(file.Fd())) {
		columns, _, _ := term.GetSize(int(file.Fd()))
		p.room = max(cmp.Or(columns, 80)-barColumns, 0)
		p.bar = progressbar.NewOptions(total,
			progressbar.OptionSetWriter(out),
			progressbar.OptionSetDescription(label),
			progressbar.OptionSetWidth(10),
			progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionClearOnFinish(),
		)
	}
	return p
}

// update records that done steps are finished. The note, if any, follows the label.
func (p *progress) update(done int, note string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	text := p.label
	if note != "" {
		text += ", " + note
	}
	if p.bar != nil {
		p.bar.Describe(fmt.Sprintf("%.*s", p.room, text))
		_ = p.bar.Set(min(done, p.total)) // A bar that can't be drawn must not stop the job.
	} else if time.Since(p.logged) >= logInterval {
		p.logged = time.Now()
		fmt.Fprintf(p.out, "%s: %d/%d\n", text, done, p.total)
	}
}

// say prints a line without tangling it in the bar.
func (p *progress) say(line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil {
		_ = p.bar.Clear()
	}
	fmt.Fprintln(p.out, line)
}

// finish takes the bar off the screen.
func (p *progress) finish() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}
