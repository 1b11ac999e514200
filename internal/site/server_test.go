package site

import (
	"context"
	"errors"
	"net"
	"strings"
	"testing"
	"testing/synctest"
)

var homeAddrs = []net.Addr{
	&net.IPNet{IP: net.ParseIP("127.0.0.1")},
	&net.IPNet{IP: net.ParseIP("192.168.1.20")},
	&net.IPNet{IP: net.ParseIP("fe80::1")},
}

func TestTheLocalNameComesFirstWhereItLeadsToThisMachine(t *testing.T) {
	standIn := func(_ context.Context, name string) ([]string, error) {
		known := map[string][]string{
			"kitchen.local": {"::1", "192.168.1.20"},
			"private.local": {"127.0.1.1"},
			"twin.local":    {"192.168.1.99"},
		}
		if known[name] == nil {
			return nil, errors.New("no such host")
		}
		return known[name], nil
	}
	for hostname, want := range map[string]string{
		"kitchen":           "kitchen.local 192.168.1.20",
		"Kitchen.local":     "kitchen.local 192.168.1.20",
		"kitchen.fritz.box": "kitchen.local 192.168.1.20",
		"private":           "192.168.1.20",
		"twin":              "192.168.1.20",
		"unknown":           "192.168.1.20",
		"":                  "192.168.1.20",
	} {
		if got := strings.Join(homeHosts(t.Context(), hostname, homeAddrs, standIn), " "); got != want {
			t.Errorf("%q: got %q, want %q", hostname, got, want)
		}
	}
}

func TestASilentResolverDoesNotHoldUpTheServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		silent := func(ctx context.Context, _ string) ([]string, error) {
			<-ctx.Done()
			return nil, ctx.Err()
		}
		if got := strings.Join(homeHosts(t.Context(), "kitchen", homeAddrs, silent), " "); got != "192.168.1.20" {
			t.Errorf("got %q", got)
		}
	})
}
