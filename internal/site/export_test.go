package site

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

type folder map[string]string

func (f folder) files() fstest.MapFS {
	files := fstest.MapFS{}
	for name, content := range f {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return files
}

func (f folder) writeTo(t *testing.T, dir string) {
	t.Helper()
	for name, content := range f {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func (f folder) exportTo(t *testing.T, dir string) {
	t.Helper()
	if count, err := Export(f.files(), dir); err != nil || count != len(f) {
		t.Fatalf("exported %d files: %v", count, err)
	}
}

func (f folder) mustBe(t *testing.T, dir string) {
	t.Helper()
	got, err := readAll(os.DirFS(dir))
	delete(got, ledgerFile)
	if err != nil || !maps.EqualFunc(got, f, func(a []byte, b string) bool { return string(a) == b }) {
		t.Errorf("got %q, %v; want %q", got, err, f)
	}
}

func TestExportReplacesItsOwnFilesAndKeepsAllOthers(t *testing.T) {
	dir := t.TempDir()
	folder{"index.html": "old", "assets/old.js": "old", "assets/edited.js": "old"}.exportTo(t, dir)
	folder{"CNAME": "mine", "assets/logo.png": "mine", "assets/edited.js": "mine"}.writeTo(t, dir)
	folder{"index.html": "new", "assets/new.js": "new"}.exportTo(t, dir)
	folder{
		"index.html": "new", "assets/new.js": "new",
		"CNAME": "mine", "assets/logo.png": "mine", "assets/edited.js": "mine",
	}.mustBe(t, dir)
}

func TestExportWritesNothingWhenAnotherFileIsInTheWay(t *testing.T) {
	dir := t.TempDir()
	mine := folder{"index.html": "my home page"}
	mine.writeTo(t, dir)
	_, err := Export(folder{"index.html": "game", "assets/a.js": "game"}.files(), dir)
	if err == nil || !strings.Contains(err.Error(), "index.html") {
		t.Errorf("got %v, want an error that names the file", err)
	}
	mine.mustBe(t, dir)
}

func TestExportAcceptsACopyOfTheSamePage(t *testing.T) {
	dir := t.TempDir()
	page := folder{"index.html": "game"}
	page.writeTo(t, dir)
	page.exportTo(t, dir)
	page.mustBe(t, dir)
}

func TestExportToAFileFails(t *testing.T) {
	dir := t.TempDir()
	mine := folder{"notes": "mine"}
	mine.writeTo(t, dir)
	if _, err := Export(samplePage(), filepath.Join(dir, "notes")); err == nil {
		t.Error("no error")
	}
	mine.mustBe(t, dir)
}
