package typescript

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
)

const modulePath = "github.com/breakthrough/breakthrough/"

// source reads from Go's files what reflection lacks: comments, and a type's constants.
type source struct {
	root     string
	packages map[string][]*ast.GenDecl
}

// declarations returns those of a type's package, or none if the package is not ours.
func (s *source) declarations(t reflect.Type) []*ast.GenDecl {
	folder, ours := strings.CutPrefix(t.PkgPath(), modulePath)
	if !ours {
		return nil
	}
	if _, parsed := s.packages[folder]; !parsed {
		s.packages[folder] = parseFolder(filepath.Join(s.root, folder))
	}
	return s.packages[folder]
}

func parseFolder(folder string) (declarations []*ast.GenDecl) {
	names, _ := filepath.Glob(filepath.Join(folder, "*.go"))
	for _, name := range names {
		// The package was compiled into this program, so it parses.
		file, _ := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
		for _, declaration := range file.Decls {
			if general, ok := declaration.(*ast.GenDecl); ok {
				declarations = append(declarations, general)
			}
		}
	}
	return declarations
}

// choices returns the constants of a string type, quoted.
func (s *source) choices(t reflect.Type) (choices []string) {
	for _, declaration := range s.declarations(t) {
		for _, spec := range declaration.Specs {
			constant, ok := spec.(*ast.ValueSpec)
			if !ok || declaration.Tok != token.CONST {
				continue
			}
			if name, ok := constant.Type.(*ast.Ident); ok && name.Name == t.Name() {
				choices = append(choices, constant.Values[0].(*ast.BasicLit).Value)
			}
		}
	}
	return choices
}

// doc returns the comment on a type or, given a name, on that field of it.
func (s *source) doc(t reflect.Type, field string) string {
	for _, declaration := range s.declarations(t) {
		for _, spec := range declaration.Specs {
			named, ok := spec.(*ast.TypeSpec)
			if !ok || named.Name.Name != t.Name() {
				continue
			}
			if field == "" {
				return declaration.Doc.Text()
			}
			for node := range ast.Preorder(named.Type) {
				if each, ok := node.(*ast.Field); ok && len(each.Names) > 0 && each.Names[0].Name == field {
					return each.Doc.Text()
				}
			}
		}
	}
	return ""
}
