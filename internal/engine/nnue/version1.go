package nnue

import (
	"encoding/binary"
	"fmt"
	"math"
)

// readVersion1 reads a matrix of int16 that has no contact and no second layer,
// and one row of the policy for each action, at HeadScale. With the missing
// parts at zero, the network judges exactly as it always did.
func (n *Network) readVersion1(body []byte) error {
	policy := n.rows(PolicyRows, PolicyRows+actions)
	parts := [][]int16{n.rows(OwnRows, ContactRows), n.rows(BiasRow, SecondRows), policy}
	if size := 2 * (len(parts[0]) + len(parts[1]) + len(policy)); len(body) != size {
		return fmt.Errorf("the network has %d bytes of weights, and its header promises %d", len(body), size)
	}
	for _, part := range parts {
		for i := range part {
			part[i] = int16(binary.LittleEndian.Uint16(body))
			body = body[2:]
		}
	}
	for i, weight := range policy {
		const toPolicyScale = 2
		policy[i] = int16(min(max((int(weight)+1<<toPolicyScale/2)>>toPolicyScale, math.MinInt8), math.MaxInt8))
	}
	copy(n.rows(PolicyRows+actions, Rows), policy)
	return nil
}
