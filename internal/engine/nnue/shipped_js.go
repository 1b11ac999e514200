package nnue

// narrowFile is not embedded in WebAssembly, so that the page and its workers share one download.
var narrowFile []byte

// SupplyNarrow gives a WebAssembly program the file of [Narrow], before that is first called.
func SupplyNarrow(file []byte) { narrowFile = file }
