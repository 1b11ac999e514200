package site

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Server serves the page on one address.
type Server struct {
	listener net.Listener
	host     string
	handler  http.Handler
}

// Listen takes the address, or fails. It never tries another port, because a
// browser keeps each port's saved games apart.
func Listen(ctx context.Context, addr string, files fs.FS) (*Server, error) {
	host, _, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if isAddressInUse(err) {
		return nil, fmt.Errorf("%s is already in use. If Breakthrough is running there, open it in your browser. "+
			"Otherwise stop the other program, or choose another port with --addr (each port has its own saved games)", addr)
	}
	if err != nil {
		return nil, fmt.Errorf("can't serve on %s: %w", addr, err)
	}
	return &Server{listener: listener, host: host, handler: NewHandler(files)}, nil
}

func isAddressInUse(err error) bool {
	const windowsAddressInUse = syscall.Errno(10048)
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse)
}

// URL returns where a browser on this machine finds the page.
func (s *Server) URL() string {
	if s.listensEverywhere() {
		return s.urlAt("127.0.0.1")
	}
	return s.urlAt(s.host)
}

// NetworkURLs returns where other devices on a home network find the page,
// when the server listens on every interface.
func (s *Server) NetworkURLs(ctx context.Context) []string {
	if !s.listensEverywhere() {
		return nil
	}
	// Without the name or the addresses there is only less to suggest.
	hostname, _ := os.Hostname()
	addrs, _ := net.InterfaceAddrs()
	var urls []string
	for _, host := range homeHosts(ctx, hostname, addrs, net.DefaultResolver.LookupHost) {
		urls = append(urls, s.urlAt(host))
	}
	return urls
}

// homeHosts returns the machine's private addresses, after its .local name if that leads to
// one of them. Progress is stored by address, and a router may change the numbers but not the name.
func homeHosts(ctx context.Context, hostname string, addrs []net.Addr, lookUp func(context.Context, string) ([]string, error)) []string {
	var hosts []string
	for _, addr := range addrs {
		if network, ok := addr.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsPrivate() {
			hosts = append(hosts, network.IP.String())
		}
	}
	machine, _, _ := strings.Cut(hostname, ".")
	if machine == "" || len(hosts) == 0 {
		return hosts
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	name := strings.ToLower(machine) + ".local"
	found, _ := lookUp(ctx, name)
	if slices.ContainsFunc(found, func(host string) bool { return slices.Contains(hosts, host) }) {
		return slices.Insert(hosts, 0, name)
	}
	return hosts
}

func (s *Server) listensEverywhere() bool {
	return s.host == "" || net.ParseIP(s.host).IsUnspecified()
}

func (s *Server) urlAt(host string) string {
	port := s.listener.Addr().(*net.TCPAddr).Port
	return "http://" + net.JoinHostPort(host, strconv.Itoa(port)) + "/"
}

// Serve answers requests until ctx ends.
func (s *Server) Serve(ctx context.Context) error {
	server := &http.Server{Handler: s.handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	stopWatching := context.AfterFunc(ctx, func() { _ = server.Close() })
	defer stopWatching()
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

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
