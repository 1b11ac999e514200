package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const modulePath = "github.com/breakthrough/breakthrough"

var wasmTarget = []string{"GOOS=js", "GOARCH=wasm"}

// fingerprint hashes the sources, and the built page with them, so that a
// change to either shows.
func fingerprint(dir string) (string, error) {
	names, err := sources()
	if err != nil {
		return "", err
	}
	var built []string
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			built = append(built, name)
		}
		return err
	})
	sum := sha256.New()
	err = errors.Join(err, hashFiles(sum, ".", names), hashFiles(sum, dir, built))
	return fmt.Sprintf("%x\n", sum.Sum(nil)), err
}

func hashFiles(sum io.Writer, dir string, names []string) error {
	for _, name := range names {
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		fmt.Fprintf(sum, "%x %s\n", sha256.Sum256(content), name)
	}
	return nil
}

// sources lists what the page is made from: the Go files and data behind the
// .wasm files and the guide's diagrams, and web/ but for its tests and benchmarks.
func sources() ([]string, error) {
	const linked = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.ImportPath}}/{{.}}
{{end}}{{range .SFiles}}{{$.ImportPath}}/{{.}}
{{end}}{{range .EmbedFiles}}{{$.ImportPath}}/{{.}}
{{end}}{{end}}`
	goFiles, err := lines(wasmTarget, "go", "list", "-deps", "-f", linked, "./cmd/wasm/...", "./tools/exercises")
	if err != nil {
		return nil, err
	}
	names, err := lines(nil, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard",
		"LICENSE", "go.mod", "internal/words/*.json", "internal/learn/puzzle/puzzles.tsv",
		"internal/engine/book/book.txt", "internal/engine/nnue/*.nnue",
		"web", ":!web/e2e", ":!web/bench", ":!web/*playwright*", ":!web/biome.json", ":!web/package.json")
	if err != nil {
		return nil, err
	}
	// Git still lists a deleted file until the deletion is staged.
	names = slices.DeleteFunc(names, func(name string) bool {
		_, err := os.Stat(name)
		return errors.Is(err, fs.ErrNotExist)
	})
	for _, file := range goFiles {
		names = append(names, strings.TrimPrefix(file, modulePath+"/"))
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}
