package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// sources returns the product's own code and data, by path.
func sources(t *testing.T) map[string]string {
	found := map[string]string{}
	wanted := regexp.MustCompile(`\.(go|ts|tsx|mjs|html|json|tsv)$`)
	unwanted := regexp.MustCompile(`_test\.go$|\.gen\.ts$|/testdata/|/internal/site/dist/|/internal/words/`)
	for _, folder := range []string{"cmd", "internal", "notation", "tools", "web/src", "web/build"} {
		err := filepath.WalkDir("../../"+folder, func(path string, _ fs.DirEntry, err error) error {
			path = filepath.ToSlash(path)
			if err != nil || !wanted.MatchString(path) || unwanted.MatchString(path) {
				return err
			}
			text, err := os.ReadFile(path)
			found[path] = string(text)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return found
}

func TestEveryMessageIsUsed(t *testing.T) {
	used := map[string]bool{}
	id := regexp.MustCompile(`[a-z][a-z0-9-]*(\.[a-z0-9-]+)+`)
	for _, text := range sources(t) {
		for _, name := range id.FindAllString(text, -1) {
			used[name] = true
		}
	}
	for name, text := range Catalogue() {
		if _, err := Uses(text); err != nil || id.FindString(name) != name {
			t.Errorf("%s is not well formed: %v", name, err)
		}
		// The rules' IDs are made from their codes, and have a test of their own. A twin is used with its original.
		if !used[strings.TrimPrefix(name, twinPrefix)] && !strings.HasPrefix(name, "rules.") {
			t.Errorf("nothing uses %s", name)
		}
	}
}

// twinPrefix starts the ID of a message's twin, which beginners are shown in its place.
const twinPrefix = "pointed."

func TestATwinNeedsOnlyTheValuesOfItsOriginal(t *testing.T) {
	for name, text := range Catalogue() {
		original, isTwin := strings.CutPrefix(name, twinPrefix)
		if !isTwin {
			continue
		}
		given, _ := Uses(Catalogue()[original])
		needed, _ := Uses(text)
		if len(given) == 0 && !regexp.MustCompile(`\b[a-h][1-8]\b`).MatchString(Catalogue()[original]) {
			t.Errorf("%s has no original that names anything", name)
		}
		for value := range needed {
			if _, isGiven := given[value]; !isGiven {
				t.Errorf("%s needs %s, which %s is not given", name, value, original)
			}
		}
	}
}

// The page's calls are held to the catalogue by tsc, through the generated types.
func TestGoGivesEachMessageItsValues(t *testing.T) {
	calls := 0
	for path, text := range sources(t) {
		if !strings.HasSuffix(path, ".go") {
			continue
		}
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, path, text, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && makesMessage(call) {
				calls++
				if problem := checkCall(call.Args[0], call.Args[1]); problem != "" {
					t.Errorf("%v: %s", files.Position(call.Pos()), problem)
				}
			}
		}
	}
	if calls == 0 {
		t.Error("no call of message.New was found")
	}
}

func makesMessage(call *ast.CallExpr) bool {
	selector, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return false
	}
	from, ok := selector.X.(*ast.Ident)
	return ok && from.Name == "message" && selector.Sel.Name == "New"
}

func literal(expression ast.Expr) string {
	var text string
	if written, ok := expression.(*ast.BasicLit); ok {
		text, _ = strconv.Unquote(written.Value)
	}
	return text
}

func checkCall(id, values ast.Expr) string {
	text, found := Catalogue()[literal(id)]
	if !found {
		return "the ID is not written in place, or is not in the catalogue: " + literal(id)
	}
	var given []string
	if written, ok := values.(*ast.CompositeLit); ok {
		for _, element := range written.Elts {
			given = append(given, literal(element.(*ast.KeyValueExpr).Key))
		}
	}
	slices.Sort(given)
	uses, _ := Uses(text)
	if needed := slices.Sorted(maps.Keys(uses)); !slices.Equal(given, needed) {
		return "it gives [" + strings.Join(given, " ") + "], but " + literal(id) + " needs [" + strings.Join(needed, " ") + "]"
	}
	return ""
}
