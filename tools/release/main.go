// Release builds the archives that players download, with their checksums.
// `make release` runs it from the repository's root.
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/breakthrough/breakthrough/internal/site"
)

const versionVariable = "github.com/breakthrough/breakthrough/internal/cli/version.version"

// release is the command line.
type release struct {
	Version string   `arg:"" help:"What --version prints, and the archives are named after."`
	Out     string   `default:"release" help:"The folder for the archives."`
	Targets []string `default:"linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"`
}

func main() {
	var r release
	kong.Parse(&r).FatalIfErrorf(r.build())
}

func (r release) build() error {
	if err := os.MkdirAll(r.Out, 0o755); err != nil {
		return err
	}
	var sums []byte
	save := func(name string, archive []byte) error {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(r.Out, name))
		return os.WriteFile(filepath.Join(r.Out, name), archive, 0o644)
	}
	for _, target := range r.Targets {
		name, archive, err := r.programArchive(target)
		if err == nil {
			err = save(name, archive)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
	}
	// The site has no folder around it, as hosts that take a zip expect.
	archive, err := zipOf(site.Embedded())
	if err == nil {
		err = save("breakthrough-"+r.Version+"-site.zip", archive)
	}
	if err != nil {
		return fmt.Errorf("the site: %w", err)
	}
	return os.WriteFile(filepath.Join(r.Out, "SHA256SUMS"), sums, 0o644)
}

func (r release) programArchive(target string) (name string, archive []byte, err error) {
	system, arch, _ := strings.Cut(target, "/")
	name = strings.Join([]string{"breakthrough", r.Version, strings.Replace(system, "darwin", "macos", 1), arch}, "-")
	stage, err := os.MkdirTemp("", "breakthrough-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)

	folder := filepath.Join(stage, name)
	compile := exec.Command("go", "build", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -X "+versionVariable+"="+r.Version, "-o", folder+"/", "./cmd/breakthrough", "./cmd/breakthrough-uci")
	compile.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	compile.Stderr = os.Stderr
	if err := compile.Run(); err != nil {
		return "", nil, err
	}
	if err := addPapers(folder); err != nil {
		return "", nil, err
	}
	if system == "windows" {
		archive, err = zipOf(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarballOf(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

// addPapers puts the manual and the licences beside the program.
func addPapers(folder string) error {
	for name, source := range map[string]string{
		"README.md": "README.md", "LICENSE": "LICENSE", "THIRD-PARTY-NOTICES.txt": "internal/site/dist/notices.txt",
	} {
		text, err := os.ReadFile(source)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), text, 0o644)
		}
		if err != nil {
			return err
		}
	}
	return os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs"))
}
