package site

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

// ledgerFile lists what exports have written to a folder, as sha256sum would.
// A later export replaces or removes a file only if the ledger holds its name
// and its present content.
const ledgerFile = ".breakthrough-export"

type ledgerEntry struct{ digest, name string }

// Export writes a built page to dir and returns the number of its files. It
// clears away what is left of an earlier export, and touches no other file: if
// one is in the way, it fails before writing anything.
func Export(files fs.FS, dir string) (int, error) {
	page, err := readAll(files)
	if err != nil {
		return 0, err
	}
	if err := export(page, dir); err != nil {
		return 0, fmt.Errorf("can't export to %s: %w", dir, err)
	}
	return len(page), nil
}

func export(page map[string][]byte, dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	earlier, err := readLedger(root)
	if err != nil {
		return err
	}
	var current []ledgerEntry
	for _, name := range writingOrder(page) {
		current = append(current, ledgerEntry{digest(page[name]), name})
	}
	ours := slices.Concat(earlier, current)
	if err := checkNothingInTheWay(root, current, ours); err != nil {
		return err
	}
	// With both lists on record, an export that is cut short can be run again.
	if err := writeLedger(root, ours); err != nil {
		return err
	}
	for _, entry := range current {
		if err := replaceFile(root, entry.name, page[entry.name]); err != nil {
			return err
		}
	}
	if err := removeLeftovers(root, earlier, page); err != nil {
		return err
	}
	return writeLedger(root, current)
}

// checkNothingInTheWay fails if writing the wanted files would replace one that no export wrote.
func checkNothingInTheWay(root *os.Root, wanted, ours []ledgerEntry) error {
	for _, entry := range wanted {
		present, err := root.ReadFile(entry.name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err == nil && !slices.Contains(ours, ledgerEntry{digest(present), entry.name}) {
			return fmt.Errorf("its %s was written or changed by something else: move it, or choose another folder", entry.name)
		}
	}
	return nil
}

// removeLeftovers removes the files of an earlier export that the page no longer has, unless someone has changed them.
func removeLeftovers(root *os.Root, earlier []ledgerEntry, page map[string][]byte) error {
	for _, entry := range earlier {
		if _, needed := page[entry.name]; needed {
			continue
		}
		present, err := root.ReadFile(entry.name)
		if err != nil || digest(present) != entry.digest {
			continue
		}
		if err := root.Remove(entry.name); err != nil {
			return err
		}
	}
	return nil
}

// writingOrder puts the hashed files first, so that a folder that is being
// served never holds a page that refers to files still to come.
func writingOrder(page map[string][]byte) []string {
	var assets, others []string
	for _, name := range slices.Sorted(maps.Keys(page)) {
		if strings.HasPrefix(name, assetsDir) {
			assets = append(assets, name)
		} else {
			others = append(others, name)
		}
	}
	return append(assets, others...)
}

func readAll(files fs.FS) (map[string][]byte, error) {
	page := map[string][]byte{}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			page[name], err = fs.ReadFile(files, name)
		}
		return err
	})
	return page, err
}

func readLedger(root *os.Root) ([]ledgerEntry, error) {
	text, err := root.ReadFile(ledgerFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var entries []ledgerEntry
	for line := range strings.Lines(string(text)) {
		if sum, name, ok := strings.Cut(strings.TrimSpace(line), "  "); ok {
			entries = append(entries, ledgerEntry{sum, name})
		}
	}
	return entries, nil
}

func writeLedger(root *os.Root, entries []ledgerEntry) error {
	var text []byte
	for _, entry := range entries {
		text = fmt.Appendf(text, "%s  %s\n", entry.digest, entry.name)
	}
	return replaceFile(root, ledgerFile, text)
}

// replaceFile leaves either the old content or the new, never a part.
func replaceFile(root *os.Root, name string, content []byte) error {
	const partial = ledgerFile + ".partial"
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	if err := root.WriteFile(partial, content, 0o644); err != nil {
		return err
	}
	return root.Rename(partial, name)
}
