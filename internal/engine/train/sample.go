package train

import (
	"encoding/binary"
	"fmt"
	"math"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

// sample is a position and what the network should say of it.
type sample struct {
	board board.Board
	// chances is the mover's chance of winning, from 0 to 1.
	chances float32
	best    board.Move
}

// A stored sample is little-endian: own and enemy pieces (uint64 each), the
// chances (float32) and the move.
const sampleSize = 8 + 8 + 4 + 1

func (s sample) mirror() sample { return sample{s.board.Mirror(), s.chances, s.best.Mirror()} }

func encodeSamples(samples []sample) []byte {
	file := make([]byte, 0, len(samples)*sampleSize)
	for _, s := range samples {
		file = binary.LittleEndian.AppendUint64(file, s.board.Own)
		file = binary.LittleEndian.AppendUint64(file, s.board.Enemy)
		file = binary.LittleEndian.AppendUint32(file, math.Float32bits(s.chances))
		file = append(file, byte(s.best))
	}
	return file
}

func decodeSamples(file []byte) ([]sample, error) {
	if len(file)%sampleSize != 0 {
		return nil, fmt.Errorf("it ends in the middle of position %d", len(file)/sampleSize+1)
	}
	samples := make([]sample, len(file)/sampleSize)
	for i := range samples {
		record := file[i*sampleSize:]
		s := sample{
			board:   board.Board{Own: binary.LittleEndian.Uint64(record), Enemy: binary.LittleEndian.Uint64(record[8:])},
			chances: math.Float32frombits(binary.LittleEndian.Uint32(record[16:])),
			best:    board.Move(record[20]),
		}
		if !s.possible() {
			return nil, fmt.Errorf("position %d is damaged", i+1)
		}
		samples[i] = s
	}
	return samples, nil
}

func (s sample) possible() bool {
	_, err := rules.NewPosition(rules.SquareSet(s.board.Own), rules.SquareSet(s.board.Enemy), rules.Blue)
	return err == nil && s.chances >= 0 && s.chances <= 1 && s.board.Allows(s.best)
}
