package cli

import (
	"fmt"
	"os"

	"github.com/breakthrough/breakthrough/notation"
)

// readRecords finds the games in a file, or in standard input if path is "-".
func readRecords(path string, console Console) (*notation.File, error) {
	source, name := console.In, "standard input"
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		source = file
		name = path
	}
	records, err := notation.Read(source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return records, nil
}

// printNotices tells of the choices that the reader made in a game.
func printNotices(console Console, notices []notation.Notice) {
	for _, notice := range notices {
		fmt.Fprintf(console.Err, "breakthrough: %v\n", notice)
	}
}
