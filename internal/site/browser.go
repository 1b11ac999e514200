package site

import (
	"os"
	"os/exec"
	"runtime"
)

// OpenBrowser shows a URL in the program named by $BROWSER, or else in the
// system's default browser. It may not return until that browser closes.
func OpenBrowser(url string) error {
	if browser := os.Getenv("BROWSER"); browser != "" && exec.Command(browser, url).Run() == nil {
		return nil
	}
	switch runtime.GOOS {
	case "darwin":
		return exec.Command("open", url).Run()
	case "windows":
		return exec.Command("rundll32", "url.dll,FileProtocolHandler", url).Run()
	}
	return exec.Command("xdg-open", url).Run()
}
