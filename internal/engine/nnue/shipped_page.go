//go:build page

package nnue

// The page's program is given the network as a file of its own, after the first move.
var narrowFile []byte
