package main

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// apacheLicence must go with a package that only names it.
//
//go:embed apache-2.0.txt
var apacheLicence string

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// notices gathers the licences of all that ships in the page or the binary.
func notices() (string, error) {
	root, err := lines(nil, "go", "env", "GOROOT")
	if err != nil {
		return "", err
	}
	folders := map[string]string{
		"Breakthrough":               ".",
		"Fluent Emoji: the pictures": "web/build/fluent-emoji",
		"The games from which the model of human moves was fitted": "internal/engine/human",
		"Go: its runtime, standard library and wasm_exec.js":       root[0],
	}
	if err := errors.Join(addGoModules(folders), addNpmPackages(folders)); err != nil {
		return "", err
	}
	var text strings.Builder
	text.WriteString("The licences of Breakthrough, and of the software in its page and its program.\n")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		licence, err := readLicence(folders[name])
		if err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
		if strings.Contains(licence, "Apache License, Version 2.0") && !strings.Contains(licence, "END OF TERMS AND CONDITIONS") {
			licence += apacheLicence
		}
		fmt.Fprintf(&text, "\n%s\n%s\n\n%s", strings.Repeat("=", 78), name, licence)
	}
	return text.String(), nil
}

func addGoModules(folders map[string]string) error {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	for _, target := range [][]string{wasmTarget, {"GOOS=linux", "GOARCH=amd64"}, {"GOOS=darwin", "GOARCH=arm64"}, {"GOOS=windows", "GOARCH=amd64"}} {
		modules, err := lines(target, "go", "list", "-deps", "-f", format, "./cmd/...")
		if err != nil {
			return err
		}
		for _, module := range modules {
			name, folder, _ := strings.Cut(module, "\t")
			folders[name] = folder
		}
	}
	return nil
}

func addNpmPackages(folders map[string]string) error {
	text, err := os.ReadFile("web/package-lock.json")
	if err != nil {
		return err
	}
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	if err := json.Unmarshal(text, &lock); err != nil {
		return err
	}
	for folder, entry := range lock.Packages {
		if name, ok := strings.CutPrefix(folder, "node_modules/"); ok && !entry.Dev {
			folders[name+" "+entry.Version] = filepath.Join("web", folder)
		}
	}
	return nil
}

func readLicence(folder string) (string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	var texts []string
	for _, entry := range entries {
		if licenceName.MatchString(entry.Name()) {
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return "", err
			}
			texts = append(texts, strings.TrimSpace(string(text))+"\n")
		}
	}
	if texts == nil {
		return "", fmt.Errorf("no licence file in %s", folder)
	}
	return strings.Join(texts, "\n"), nil
}
