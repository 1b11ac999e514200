// Package links holds the test that every link between the project's Markdown files leads somewhere.
package links

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var (
	code        = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")
	fenced      = regexp.MustCompile("(?s)```.*?```")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestEveryLinkInTheDocsResolves(t *testing.T) {
	project := os.DirFS("../..")
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md"} {
		pages, err := fs.Glob(project, pattern)
		if err != nil || len(pages) == 0 {
			t.Fatalf("no page matches %s: %v", pattern, err)
		}
		for _, page := range pages {
			for _, target := range brokenLinks(t, project, page) {
				t.Errorf("%s links to %s, which is not there", page, target)
			}
		}
	}
}

func TestMissingFilesAndHeadingsAreFound(t *testing.T) {
	project := fstest.MapFS{
		"docs/a.md": {Data: []byte("# A\n[1](#a) [2](../b.md#whos-who) [3](https://example.com) `[4](code)` [5](b.md) [6](../b.md#a)")},
		"b.md":      {Data: []byte("## Who's [who](docs/a.md)")},
	}
	got := brokenLinks(t, project, "docs/a.md")
	if want := []string{"b.md", "../b.md#a"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func brokenLinks(t *testing.T, project fs.FS, page string) []string {
	t.Helper()
	var broken []string
	prose := code.ReplaceAllString(read(t, project, page), "")
	for _, match := range link.FindAllStringSubmatch(prose, -1) {
		target := match[1]
		if !strings.Contains(target, "://") && !resolves(t, project, page, target) {
			broken = append(broken, target)
		}
	}
	return broken
}

func resolves(t *testing.T, project fs.FS, page, target string) bool {
	t.Helper()
	file, anchor, _ := strings.Cut(target, "#")
	if file != "" {
		page = path.Join(path.Dir(page), file)
	}
	if _, err := fs.Stat(project, page); err != nil {
		return false
	}
	return anchor == "" || slices.Contains(anchorsIn(read(t, project, page)), anchor)
}

// anchorsIn names a page's headings as GitHub does.
func anchorsIn(text string) []string {
	var anchors []string
	for _, match := range heading.FindAllStringSubmatch(fenced.ReplaceAllString(text, ""), -1) {
		words := link.ReplaceAllString(match[1], "")
		words = punctuation.ReplaceAllString(strings.ToLower(words), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func read(t *testing.T, project fs.FS, page string) string {
	t.Helper()
	text, err := fs.ReadFile(project, page)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
