package nnue

import (
	"bytes"
	"compress/gzip"
	"os"
	"slices"
	"strings"
	"testing"
)

func shippedFile(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestShippedFilesReadBackAndAreSmall(t *testing.T) {
	for name, most := range map[string]int{"narrow.nnue": 247_000, "wide.nnue": 1_000_000} {
		file := shippedFile(t, name)
		if !bytes.Equal(mustDecode(file).Encode(), file) {
			t.Errorf("encoding %s does not give its file", name)
		}
		var packed bytes.Buffer
		writer := gzip.NewWriter(&packed)
		if _, err := writer.Write(file); err != nil || writer.Close() != nil {
			t.Fatal("can't compress:", err)
		}
		if packed.Len() > most {
			t.Errorf("%s is %d bytes compressed, over its %d", name, packed.Len(), most)
		}
	}
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	narrowFile := shippedFile(t, "narrow.nnue")
	changed := func(at int, value byte) []byte {
		file := slices.Clone(narrowFile)
		file[at] ^= value
		return file
	}
	tooLarge := &Network{Width: WidthStep, Weights: make([]int16, Rows*WidthStep)}
	tooLarge.Weights[PolicyRows*WidthStep] = 128
	for cause, file := range map[string][]byte{
		"not a Breakthrough network":           []byte("BTN"),
		"format version 3":                     changed(4, 1),
		"multiple of 64":                       changed(6, 1),
		"fewer weights than its header":        narrowFile[:1000],
		"more weights than its header":         append(slices.Clone(narrowFile), 0),
		"988 bytes of weights, and its header": version1File[:1000],
		"out of range":                         tooLarge.Encode(),
		"checksum":                             changed(5000, 1),
	} {
		if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error about %q", err, cause)
		}
	}
}
