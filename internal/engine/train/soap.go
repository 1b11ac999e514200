package train

import (
	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/train/vector"
)

const (
	// watchSteps is how often a gradient is added to the axes' evidence, and turnSteps how often they follow it.
	watchSteps = 8
	turnSteps  = 64
	// evidenceKept is the share of the evidence that outlasts a turn.
	evidenceKept = 0.8
)

// axes are the principal axes of one side of a layer's gradients, a row each.
type axes struct {
	evidence, basis, transposed matrix
}

func newAxes(size int) *axes { return &axes{newMatrix(size, size), identity(size), identity(size)} }

// turn brings the axes closer to the evidence's eigenvectors, by one power iteration.
func (a *axes) turn() {
	var trace float32
	for i := range a.evidence.height {
		trace += a.evidence.row(i)[i]
	}
	if trace == 0 {
		return
	}
	// A little of the old axes stays, for the directions in which there is no evidence.
	const kept = 1e-6
	a.transposed.setProduct(a.basis, a.evidence)
	for i, value := range a.transposed.values {
		a.basis.values[i] = kept*a.basis.values[i] + value/trace
	}
	a.basis.orthonormalise()
	a.transposed.setTransposed(a.basis)
	scale(a.evidence.values, evidenceKept)
}

// layer takes Adam's steps along the principal axes of its gradients, which is the
// method called SOAP. Pieces come in formations and units fire together, so steps
// weight by weight would mostly repeat each other.
type layer struct {
	// rows are the model's, each the start of one of the layer's.
	rows []int
	// across mixes the weights of a row. down mixes the rows, and is nil if they have little in common.
	across, down *axes

	gradient, change, momentum, variance, spare, flipped matrix
}

func newLayer(rows []int, width int, mixRows bool) *layer {
	l := &layer{rows: rows, across: newAxes(width), flipped: newMatrix(width, len(rows))}
	if mixRows {
		l.down = newAxes(len(rows))
	}
	for _, m := range []*matrix{&l.gradient, &l.change, &l.momentum, &l.variance, &l.spare} {
		*m = newMatrix(len(rows), width)
	}
	return l
}

// rotate rewrites m along the axes, or with back set, along the weights again.
func (l *layer) rotate(m *matrix, back bool) {
	if back {
		l.spare.setProduct(*m, l.across.basis)
	} else {
		l.spare.setProduct(*m, l.across.transposed)
	}
	switch {
	case l.down == nil:
		*m, l.spare = l.spare, *m
	case back:
		m.setProduct(l.down.transposed, l.spare)
	default:
		m.setProduct(l.down.basis, l.spare)
	}
}

// follow keeps the axes up to date with the gradient, at every step at first.
func (l *layer) follow(count int) {
	early := count <= watchSteps
	if early || count%watchSteps == 0 {
		l.flipped.setTransposed(l.gradient)
		l.across.evidence.addProduct(l.flipped, l.gradient)
		if l.down != nil {
			l.down.evidence.addProduct(l.gradient, l.flipped)
		}
	}
	if early || count%turnSteps == 0 {
		l.rotate(&l.momentum, true)
		l.across.turn()
		if l.down != nil {
			l.down.turn()
		}
		l.rotate(&l.momentum, false)
	}
}

// step moves the layer's weights, and clears its part of the gradient.
func (l *layer) step(m, gradient *model, count int, step vector.AdamStep) {
	for i, row := range l.rows {
		source := gradient.weights[row*m.width:][:l.gradient.width]
		copy(l.gradient.row(i), source)
		clear(source)
	}
	l.follow(count)
	l.rotate(&l.gradient, false)
	clear(l.change.values)
	vector.Adam(l.change.values, l.gradient.values, l.momentum.values, l.variance.values, &step)
	l.rotate(&l.change, true)
	for i, row := range l.rows {
		weights := m.weights[row*m.width:][:l.change.width]
		p := partOf(row)
		for j, change := range l.change.row(i) {
			weight := weights[j]*step.Kept + p.pace*change
			if weight > p.limit {
				weight = p.limit
			} else if weight < -p.limit {
				weight = -p.limit
			}
			weights[j] = weight
		}
	}
}

// layersOf groups the model's rows by what they read.
func layersOf(width int) []*layer {
	var inputs, policy []int
	values := []int{sharedValueRows}
	for row := range nnue.Rows {
		switch {
		case row == nnue.OwnRows+63:
			// A piece there has won. Without it, the inputs' number suits package vector.
		case row < nnue.ValueRows:
			inputs = append(inputs, row)
		case row < nnue.PolicyRows && (row-nnue.ValueRows)%2 == 0:
			values = append(values, row)
		case row >= nnue.PolicyRows && canOccur(row-nnue.PolicyRows):
			policy = append(policy, row)
		}
	}
	return []*layer{newLayer(inputs, width, true), newLayer(values, 2*width, false), newLayer(policy, width, false)}
}

// canOccur leaves out the policy's rows for steps from off the board and for captures straight ahead.
func canOccur(action int) bool {
	m := board.Move(action % board.MoveSlots)
	captures := action/board.MoveSlots%2 == 1
	b := board.Board{Own: 1 << m.From()}
	if captures {
		b.Enemy = m.ToBit()
	}
	return b.Allows(m)
}
