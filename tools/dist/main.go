// Dist finishes and checks a built page. It runs from the repository's root.
//
//	dist seal DIR     add the licence notices, and record the hash of the sources
//	dist check DIR    fail unless the sources and the page still have that hash
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	// The dot keeps this file out of the binary, and so out of an export.
	hashFile    = ".sources-sha256"
	noticesFile = "notices.txt"
)

func main() {
	actions := map[string]func(dir string) error{"seal": seal, "check": check}
	if len(os.Args) != 3 || actions[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: dist seal|check DIR")
		os.Exit(2)
	}
	if err := actions[os.Args[1]](os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func seal(dir string) error {
	text, err := notices()
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, noticesFile), []byte(text), 0o644); err != nil {
		return err
	}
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
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", command[0], command[1], err)
	}
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' || r == 0 }), nil
}
