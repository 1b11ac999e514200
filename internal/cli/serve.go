package cli

import (
	"context"
	"fmt"
	"net"
	"os"
	"strconv"

	"github.com/breakthrough/breakthrough/internal/site"
)

type serveCommand struct {
	Addr   string `default:"127.0.0.1:8816" placeholder:"HOST:PORT" help:"Where to listen (default: ${default}). 0.0.0.0:8816 lets in phones on your network."`
	NoOpen bool   `help:"Don't open a browser."`
	Dir    string `hidden:"" type:"existingdir" help:"Serve this build of the page in place of the embedded one."`
}

func (c *serveCommand) Validate() error {
	_, port, err := net.SplitHostPort(c.Addr)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("--addr must be HOST:PORT, such as 127.0.0.1:8816, not %q", c.Addr)
	}
	return nil
}

func (c *serveCommand) Run(ctx context.Context, console Console) error {
	files := site.Embedded()
	if c.Dir != "" {
		files = os.DirFS(c.Dir)
	}
	server, err := site.Listen(ctx, c.Addr, files)
	if err != nil {
		return err
	}
	fmt.Fprintln(console.Out, server.URL())
	for _, url := range server.NetworkURLs(ctx) {
		fmt.Fprintln(console.Err, "On your network:", url)
	}
	fmt.Fprintln(console.Err, "Breakthrough is ready. Press Ctrl-C to stop.")
	if !c.NoOpen {
		go func() {
			if err := site.OpenBrowser(server.URL()); err != nil {
				fmt.Fprintln(console.Err, "No browser could be opened: visit the address above.")
			}
		}()
	}
	return server.Serve(ctx)
}
