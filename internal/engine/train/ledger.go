package train

import "github.com/breakthrough/breakthrough/internal/engine/train/vector"

// chunkSize is the number of samples whose vectors a ledger holds. They must stay in the processor's cache.
const chunkSize = 64

// The vectors that a ledger keeps of each sample, by view.
const (
	unitVectors  = 0
	slopeVectors = 2
	vectorCount  = 4
)

// ledger puts off additions to the gradient's rows. Most rows get several in a
// chunk of samples, and are then read and written once for all of them.
type ledger struct {
	gradient *model
	vectors  []float32
	sample   int // the one being learned
	counts   [modelRows]uint8
	// A row of inputs can be in both views of a sample.
	sources [modelRows][2*chunkSize + 1]int32
	scales  [modelRows][2*chunkSize + 1]float32
}

func newLedger(width int) *ledger {
	return &ledger{gradient: emptyModel(width), vectors: make([]float32, chunkSize*vectorCount*width)}
}

// both returns the sample's vector from first on, for the mover's view and then the enemy's.
func (l *ledger) both(first int) []float32 {
	width := l.gradient.width
	return l.vectors[(l.sample*vectorCount+first)*width:][:2*width]
}

// owe notes that a row is to get a multiple of one of the sample's vectors.
func (l *ledger) owe(row int32, source int, scale float32) {
	count := l.counts[row]
	l.sources[row][count] = int32(l.sample*vectorCount + source)
	l.scales[row][count] = scale
	l.counts[row]++
}

func (l *ledger) nextSample() {
	l.sample++
	if l.sample == chunkSize {
		l.settle()
	}
}

// settle brings the gradient up to date.
func (l *ledger) settle() {
	for row, count := range &l.counts {
		if count > 0 {
			vector.Gather(l.gradient.row(row), l.vectors, l.sources[row][:count], l.scales[row][:count])
		}
	}
	l.counts = [modelRows]uint8{}
	l.sample = 0
}
