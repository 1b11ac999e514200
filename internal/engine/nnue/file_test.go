package nnue

import (
	"bytes"
	"compress/gzip"
	"slices"
	"strings"
	"testing"
)

func TestShippedFileReadsBackAndIsSmall(t *testing.T) {
	if !bytes.Equal(Shipped().Encode(), shippedFile) {
		t.Error("encoding the shipped network does not give its file")
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	if _, err := writer.Write(shippedFile); err != nil || writer.Close() != nil {
		t.Fatal("can't compress:", err)
	}
	if packed.Len() > 500_000 {
		t.Errorf("the network is %d bytes compressed, over its 500 kB", packed.Len())
	}
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	changed := func(at int, value byte) []byte {
		file := slices.Clone(shippedFile)
		file[at] ^= value
		return file
	}
	for cause, file := range map[string][]byte{
		"not a Breakthrough network": []byte("BTN"),
		"format version 3":           changed(4, 2),
		"multiple of 64":             changed(6, 1),
		"header promises":            shippedFile[:1000],
		"checksum":                   changed(5000, 1),
	} {
		if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error about %q", err, cause)
		}
	}
}
