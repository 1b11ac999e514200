// Dist finishes and checks a built page. It runs from the repository's root.
//
//	dist notices      print the licences of all that ships
//	dist seal DIR     record the hash of the sources
//	dist check DIR    fail unless the sources and the page still have that hash
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// hashFile starts with a dot, which keeps it out of the binary, and so out of an export.
const hashFile = ".sources-sha256"

func main() {
	var err error
	args := os.Args[1:]
	switch {
	case len(args) == 1 && args[0] == "notices":
		err = printNotices()
	case len(args) == 2 && args[0] == "seal":
		err = seal(args[1])
	case len(args) == 2 && args[0] == "check":
		err = check(args[1])
	default:
		fmt.Fprintln(os.Stderr, "usage: dist notices | seal DIR | check DIR")
		os.Exit(2)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func printNotices() error {
	text, err := notices()
	if err != nil {
		return err
	}
	_, err = fmt.Print(text)
	return err
}

func seal(dir string) error {
	sum, err := fingerprint(dir)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, hashFile), []byte(sum), 0o644)
}

func check(dir string) error {
	sum, err := fingerprint(dir)
	if err != nil {
		return err
	}
	if recorded, _ := os.ReadFile(filepath.Join(dir, hashFile)); string(recorded) != sum {
		return fmt.Errorf("%s was not built from these sources: run `make dist`", dir)
	}
	fmt.Println(dir, "is up to date")
	return nil
}

// lines runs a command with some more environment, and returns its lines.
func lines(env []string, command ...string) ([]string, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", command[0], command[1], err)
	}
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' || r == 0 }), nil
}
