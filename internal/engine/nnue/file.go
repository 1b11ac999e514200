package nnue

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"os"
)

// A network file is the magic, then little-endian: the format version (uint16),
// the width (uint16) and the CRC-32 of the rest (uint32). The rest is the matrix
// and then the mixes, as signed varints, which compress well.
const (
	magic         = "BTNN"
	formatVersion = 2
	headerSize    = len(magic) + 2 + 2 + 4
	mixWeights    = 2 * Phases * SecondWidth
)

// Load is [Decode] for a path. It reads no more than the widest network needs.
func Load(path string) (*Network, error) {
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	file, err := io.ReadAll(io.LimitReader(source, int64(headerSize+binary.MaxVarintLen16*(Rows*MaxWidth+mixWeights)+1)))
	if err != nil {
		return nil, err
	}
	network, err := Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return network, nil
}

// Decode reads a network file and checks it.
func Decode(file []byte) (*Network, error) {
	if len(file) < headerSize || string(file[:len(magic)]) != magic {
		return nil, errors.New("this is not a Breakthrough network file")
	}
	header, body := file[len(magic):headerSize], file[headerSize:]
	version := binary.LittleEndian.Uint16(header)
	if version != 1 && version != formatVersion {
		return nil, fmt.Errorf("the network has format version %d, and this program reads versions 1 and %d", version, formatVersion)
	}
	width := int(binary.LittleEndian.Uint16(header[2:]))
	if err := CheckWidth(width); err != nil {
		return nil, err
	}
	n := &Network{Width: width, Weights: make([]int16, Rows*width)}
	read := n.readWeights
	if version == 1 {
		read = n.readVersion1
	}
	if err := read(body); err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(body) != binary.LittleEndian.Uint32(header[4:]) {
		return nil, errors.New("the network is damaged: its checksum is wrong")
	}
	return n, nil
}

// eachWeight visits the weights in the file's order, each with the most that it may be.
func (n *Network) eachWeight(visit func(weight *int16, most int64)) {
	for i := range n.Weights {
		if i < SecondRows*n.Width {
			visit(&n.Weights[i], math.MaxInt16)
		} else {
			visit(&n.Weights[i], math.MaxInt8)
		}
	}
	for phase := range n.Mixes {
		for unit := range SecondWidth {
			visit(&n.Mixes[phase][unit].Bias, math.MaxInt16)
			visit(&n.Mixes[phase][unit].Output, math.MaxInt16)
		}
	}
}

func (n *Network) readWeights(body []byte) (err error) {
	n.eachWeight(func(weight *int16, most int64) {
		if err != nil {
			return
		}
		value, size := binary.Varint(body)
		switch {
		case size == 0:
			err = errors.New("the network has fewer weights than its header promises")
		case size < 0 || value > most || value < -most-1:
			err = errors.New("the network is damaged: a weight is out of range")
		default:
			*weight = int16(value)
			body = body[size:]
		}
	})
	if err == nil && len(body) > 0 {
		err = errors.New("the network has more weights than its header promises")
	}
	return err
}

// Encode returns the network as a file.
func (n *Network) Encode() []byte {
	var body []byte
	n.eachWeight(func(weight *int16, _ int64) { body = binary.AppendVarint(body, int64(*weight)) })
	file := binary.LittleEndian.AppendUint16([]byte(magic), formatVersion)
	file = binary.LittleEndian.AppendUint16(file, uint16(n.Width))
	file = binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(body))
	return append(file, body...)
}

// CheckWidth says why the kernels cannot run a hidden layer this wide, if so.
func CheckWidth(width int) error {
	if width <= 0 || width > MaxWidth || width%WidthStep != 0 {
		return fmt.Errorf("the network's width is %d, and must be a multiple of %d up to %d", width, WidthStep, MaxWidth)
	}
	return nil
}
