// Package typescript writes the page's side of the bridge from Go's requests, and
// the types of its messages from the catalogue. `make generate` runs it.
package typescript

import (
	"errors"
	"fmt"
	"go/ast"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/bridge/page"
	"github.com/breakthrough/breakthrough/internal/bridge/worker"
	"github.com/breakthrough/breakthrough/internal/words"
)

const banner = "// Written by `make generate`. Do not edit.\n"

// Files returns the generated files by their paths in the repository, which is at root.
func Files(root string) (map[string]string, error) {
	requests, requestsErr := Requests(root, page.Requests(), worker.Requests())
	messages, messagesErr := Messages(words.Catalogue())
	return map[string]string{
		"web/src/core/bridge/go.gen.ts":          requests,
		"web/src/core/messages/catalogue.gen.ts": messages,
	}, errors.Join(requestsErr, messagesErr)
}

// Requests writes a function for each request, such as roundPlay for
// "round.play", and the types that they take and return.
func Requests(root string, page, worker bridge.Requests) (string, error) {
	d := declarations{
		source: &source{root: root, packages: map[string][]*ast.GenDecl{}},
		types:  map[string]reflect.Type{},
		texts:  map[string]string{},
	}
	var text strings.Builder
	text.WriteString(banner + `import type { Message } from "../messages/say";
import { pageRequest } from "./page";
import { workerRequest } from "./worker";

export type { Message };
/** A square's name, such as "a2". */
export type Square = string;
export type Side = "blue" | "red";

`)
	writeCaller := func(maker, name string, types ...reflect.Type) {
		spellings := make([]string, len(types))
		for i, t := range types {
			spellings[i] = d.spell(t)
		}
		area, verb, _ := strings.Cut(name, ".")
		fmt.Fprintf(&text, "export const %s = /* @__PURE__ */ %s<%s>(%q);\n", area+capital(verb), maker, strings.Join(spellings, ", "), name)
	}
	for _, name := range slices.Sorted(maps.Keys(page)) {
		writeCaller("pageRequest", name, page[name].Args, page[name].Reply)
	}
	for _, name := range slices.Sorted(maps.Keys(worker)) {
		writeCaller("workerRequest", name, worker[name].Args, worker[name].Reply, worker[name].Progress)
	}
	for _, name := range slices.Sorted(maps.Keys(d.texts)) {
		text.WriteString("\n" + d.texts[name] + "\n")
	}
	return text.String(), errors.Join(d.problems...)
}

var valueTypes = map[words.Use]string{
	words.Shown:   "string | number | Message",
	words.Chosen:  "string | number | boolean",
	words.Counted: "number",
	words.Listed:  "readonly string[]",
}

// Messages writes the values that each message needs.
func Messages(catalogue map[string]string) (string, error) {
	var text strings.Builder
	text.WriteString(banner + "import type { Message } from \"./say\";\n\nexport interface Catalogue {\n")
	for _, id := range slices.Sorted(maps.Keys(catalogue)) {
		uses, err := words.Uses(catalogue[id])
		if err != nil {
			return "", fmt.Errorf("message %s: %w", id, err)
		}
		var fields []string
		for _, name := range slices.Sorted(maps.Keys(uses)) {
			fields = append(fields, name+": "+valueTypes[uses[name]])
		}
		values := "undefined"
		if len(fields) > 0 {
			values = "{ " + strings.Join(fields, "; ") + " }"
		}
		fmt.Fprintf(&text, "  %q: %s;\n", id, values)
	}
	return text.String() + "}\n", nil
}
