package typescript

import (
	"encoding/json"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// specialSpellings holds the types whose JSON is not what their fields suggest.
var specialSpellings = map[reflect.Type]string{
	reflect.TypeFor[bridge.None]():     "void",
	reflect.TypeFor[bridge.Square]():   "Square",
	reflect.TypeFor[bridge.Side]():     "Side",
	reflect.TypeFor[bridge.FEN]():      "string",
	reflect.TypeFor[message.Message](): "Message",
	reflect.TypeFor[json.RawMessage](): "unknown",
}

// declarations gathers the named types that the requests reach.
type declarations struct {
	source   *source
	types    map[string]reflect.Type
	texts    map[string]string
	problems []error
}

// spell returns a Go type in TypeScript, declaring it if it has a name.
func (d *declarations) spell(t reflect.Type) string {
	if text, special := specialSpellings[t]; special {
		return text
	}
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		if choices := d.source.choices(t); len(choices) > 0 {
			return d.declare(t, func(name string) string { return "type " + name + " = " + strings.Join(choices, " | ") + ";" })
		}
		return "string"
	case reflect.Pointer:
		return d.spell(t.Elem()) + " | null"
	case reflect.Array:
		return "readonly [" + strings.Join(slices.Repeat([]string{d.spell(t.Elem())}, t.Len()), ", ") + "]"
	case reflect.Slice:
		// A list holds pointers only to spare copying, and none of them is nil.
		return "ReadonlyArray<" + strings.TrimSuffix(d.spell(t.Elem()), " | null") + ">"
	case reflect.Map:
		return "Readonly<Record<" + d.spell(t.Key()) + ", " + d.spell(t.Elem()) + ">>"
	case reflect.Struct:
		if t.Name() == "" {
			return "{ " + strings.Join(d.fields(t), " ") + " }"
		}
		return d.declare(t, func(name string) string {
			return "interface " + name + " {\n  " + strings.Join(d.fields(t), "\n  ") + "\n}"
		})
	}
	if zero := reflect.Zero(t); !zero.CanInt() && !zero.CanUint() && !zero.CanFloat() {
		d.problems = append(d.problems, fmt.Errorf("%v cannot cross the bridge", t))
	}
	return "number"
}

func (d *declarations) declare(t reflect.Type, write func(name string) string) string {
	name := nameOf(t)
	if known, declared := d.types[name]; !declared {
		d.types[name] = t
		d.texts[name] = comment(d.source.doc(t, ""), "\n") + "export " + write(name)
	} else if known != t {
		d.problems = append(d.problems, fmt.Errorf("%v and %v would both be named %s", known, t, name))
	}
	return name
}

// nameOf puts a type's package before its name, unless that is the bridge or would stutter.
func nameOf(t reflect.Type) string {
	name := capital(t.Name())
	packageName := capital(path.Base(t.PkgPath()))
	if strings.Contains(t.PkgPath(), "/internal/bridge") || strings.HasPrefix(name, packageName) {
		return name
	}
	return packageName + name
}

func (d *declarations) fields(t reflect.Type) (lines []string) {
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && name == "":
			lines = append(lines, d.fields(field.Type)...)
		case !field.IsExported() || name == "-":
			// JSON leaves this field out.
		case name == "":
			d.problems = append(d.problems, fmt.Errorf("field %s of %v has no json tag", field.Name, t))
		default:
			spelling := d.spell(field.Type)
			if strings.Contains(options, "omit") {
				name += "?"
				spelling = strings.TrimSuffix(spelling, " | null")
			}
			lines = append(lines, comment(d.source.doc(t, field.Name), "\n  ")+name+": "+spelling+";")
		}
	}
	return lines
}

func comment(doc, end string) string {
	if doc == "" {
		return ""
	}
	return "/** " + strings.Join(strings.Fields(doc), " ") + " */" + end
}

func capital(name string) string { return strings.ToUpper(name[:1]) + name[1:] }
