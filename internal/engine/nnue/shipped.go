package nnue

import "sync"

// Narrow returns the quick one of the two networks that ship. The levels below
// the top one and the coach use it, so their work is done in a moment.
func Narrow() *Network { return narrow() }

var narrow = sync.OnceValue(func() *Network { return mustDecode(narrowFile) })

func mustDecode(file []byte) *Network {
	network, err := Decode(file)
	if err != nil {
		panic("a network that ships is unusable: " + err.Error())
	}
	return network
}
