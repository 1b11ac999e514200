package cli

import "runtime/debug"

// version is set by the linker in `make release`.
var version string

// currentVersion falls back on what `go install` or `go build` recorded.
func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
