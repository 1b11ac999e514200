package nnue

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"sync"
)

// A network file is the magic, then little-endian: the format version (uint16),
// the width (uint16), the CRC-32 of the weights (uint32), the weights (int16).
const (
	magic         = "BTNN"
	formatVersion = 1
	headerSize    = len(magic) + 2 + 2 + 4
)

//go:embed shipped.nnue
var shippedFile []byte

// Shipped returns the network that is built into the program.
func Shipped() *Network { return shipped() }

var shipped = sync.OnceValue(func() *Network {
	network, err := Decode(shippedFile)
	if err != nil {
		panic("the embedded network is unusable: " + err.Error())
	}
	return network
})

// Load is [Decode] for a path. It reads no more than the widest network needs.
func Load(path string) (*Network, error) {
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	file, err := io.ReadAll(io.LimitReader(source, int64(headerSize+2*Rows*MaxWidth+1)))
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
	if version := binary.LittleEndian.Uint16(header); version != formatVersion {
		return nil, fmt.Errorf("the network has format version %d, and this program reads version %d", version, formatVersion)
	}
	width := int(binary.LittleEndian.Uint16(header[2:]))
	if err := CheckWidth(width); err != nil {
		return nil, err
	}
	if len(body) != 2*Rows*width {
		return nil, fmt.Errorf("the network has %d bytes of weights, and its header promises %d", len(body), 2*Rows*width)
	}
	if crc32.ChecksumIEEE(body) != binary.LittleEndian.Uint32(header[4:]) {
		return nil, errors.New("the network is damaged: its checksum is wrong")
	}
	weights := make([]int16, Rows*width)
	for i := range weights {
		weights[i] = int16(binary.LittleEndian.Uint16(body[2*i:]))
	}
	return &Network{Width: width, Weights: weights}, nil
}

// Encode returns the network as a file.
func (n *Network) Encode() []byte {
	body := make([]byte, 0, 2*len(n.Weights))
	for _, weight := range n.Weights {
		body = binary.LittleEndian.AppendUint16(body, uint16(weight))
	}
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
