// Package version says which release a program is.
package version

import "runtime/debug"

// version is set by the linker in `make release`.
var version string

// Current falls back on what `go install` or `go build` recorded.
func Current() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
