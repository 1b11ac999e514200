// Package site holds the built page, and serves it or writes it to a folder.
package site

import (
	"embed"
	"io/fs"
)

const (
	indexFile = "index.html"
	// assetsDir holds the files whose names carry a hash of their content.
	assetsDir = "assets/"
)

//go:embed dist
var embedded embed.FS

// Embedded returns the page that `make dist` last built.
func Embedded() fs.FS {
	files, err := fs.Sub(embedded, "dist")
	if err != nil {
		panic(err) // only for a malformed path
	}
	return files
}
