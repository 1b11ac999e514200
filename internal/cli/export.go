package cli

import (
	"fmt"

	"github.com/breakthrough/breakthrough/internal/site"
)

type exportCommand struct {
	Dir string `arg:"" help:"The folder to write, made if need be."`
}

func (c *exportCommand) Run(console Console) error {
	count, err := site.Export(site.Embedded(), c.Dir)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(console.Out, "Wrote %d files to %s\n", count, c.Dir)
	return err
}
