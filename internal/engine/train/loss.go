package train

import (
	"math"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

// Loss is how far a network is from its targets, as cross-entropy per position.
type Loss struct {
	Value, Policy float64
}

// heldOutLoss measures a network as the engine runs it, rounding and all. The
// value's loss leaves out the targets' own entropy, so a perfect network has 0.
func heldOutLoss(network *nnue.Network, samples []sample) Loss {
	var loss Loss
	var list [board.MaxMoves]board.Move
	var ratings [board.MaxMoves]int32
	var shares [board.MaxMoves]float32
	evaluator := nnue.NewEvaluator(network, 0)
	count := float64(len(samples))
	for _, s := range samples {
		target := float64(s.chances)
		chances := sigmoid(float64(evaluator.Start(s.board)) / nnue.HeadScale)
		loss.Value += (crossEntropy(target, chances) - crossEntropy(target, target)) / count
		if moves, best := s.choices(&list); best >= 0 {
			evaluator.Rate(0, s.board, moves, &ratings)
			for i := range moves {
				shares[i] = float32(ratings[i]) / nnue.HeadScale
			}
			softmax(shares[:len(moves)])
			loss.Policy -= math.Log(float64(shares[best])) / count
		}
	}
	return loss
}

// choices returns the moves that the search would rate, and the index of the
// best, or -1 if there is nothing to learn from them.
func (s sample) choices(list *[board.MaxMoves]board.Move) (moves []board.Move, best int) {
	_, targets := s.board.Race()
	moves = s.board.Moves(list, targets)
	if len(moves) == 1 {
		return moves, -1
	}
	return moves, slices.Index(moves, s.best)
}

func sigmoid(logit float64) float64 { return 1 / (1 + math.Exp(-logit)) }

func crossEntropy(target, chances float64) float64 {
	return -target*math.Log(chances+1e-12) - (1-target)*math.Log(1-chances+1e-12)
}

// doubtSlope is the slope of the doubt's loss, which is least where the doubt
// gives the mean of the value's error: the likelihood of a Laplace distribution.
func doubtSlope(doubt, logit, target float32) float32 {
	// Beyond these, a position is simply decided, and a value simply wrong.
	const (
		surest     = 7
		worstError = 4
		steepest   = 8
	)
	right := math.Log((float64(target) + 1e-9) / (1 - float64(target) + 1e-9))
	wrongBy := math.Abs(min(max(right, -surest), surest) - float64(min(max(logit, -surest), surest)))
	expected := nnue.UsualError / float32(nnue.HeadScale) * exp2(min(max(doubt, -8), 8))
	return 1 - min(float32(min(wrongBy, worstError))/expected, steepest)
}

// softmax turns logits into shares that add up to 1.
func softmax(logits []float32) {
	// The floor keeps the arithmetic out of slow denormal numbers.
	const floor = -30
	top := logits[0]
	total := float32(0)
	for _, logit := range logits {
		if logit > top {
			top = logit
		}
	}
	for i, logit := range logits {
		power := (logit - top) * math.Log2E
		if power < floor {
			power = floor
		}
		logits[i] = exp2(power)
		total += logits[i]
	}
	share := 1 / total
	for i := range logits {
		logits[i] *= share
	}
}

// exp2 is 2ˣ to five digits, for x within ±100. math.Exp2 would take a tenth of a fit's time.
func exp2(x float32) float32 {
	biased := int32(x + 127.5)
	y := (x - float32(biased-127)) * math.Ln2
	return math.Float32frombits(uint32(biased)<<23) * (1 + y*(1+y*(1.0/2+y*(1.0/6+y*(1.0/24+y*(1.0/120))))))
}
