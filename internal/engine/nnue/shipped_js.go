//go:build !page

package nnue

import _ "embed"

//go:embed narrow.nnue
var narrowFile []byte
