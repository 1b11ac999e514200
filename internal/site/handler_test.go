package site

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

func samplePage() fstest.MapFS {
	return fstest.MapFS{
		"index.html":           {Data: []byte(`<style>b{}</style><script>alert(1)</script><script src="assets/main-1.js"></script>`)},
		"assets/main-1.js":     {Data: []byte(strings.Repeat("play();", 100))},
		"assets/page-1.wasm":   {Data: []byte("\x00asm")},
		"manifest.webmanifest": {Data: []byte("{}")},
		"sw.js":                {Data: []byte("//")},
	}
}

func request(h http.Handler, method, target string, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, target, nil)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func TestContentTypesAndCaching(t *testing.T) {
	const forever = "public, max-age=31536000, immutable"
	for target, want := range map[string][2]string{
		"/":                     {"text/html; charset=utf-8", "no-cache"},
		"/index.html?from=home": {"text/html; charset=utf-8", "no-cache"},
		"/sw.js":                {"text/javascript; charset=utf-8", "no-cache"},
		"/manifest.webmanifest": {"application/manifest+json", "no-cache"},
		"/assets/main-1.js":     {"text/javascript; charset=utf-8", forever},
		"/assets/page-1.wasm":   {"application/wasm", forever},
	} {
		w := request(NewHandler(samplePage()), "GET", target)
		if got := [2]string{w.Header().Get("Content-Type"), w.Header().Get("Cache-Control")}; w.Code != 200 || got != want {
			t.Errorf("%s: got %d %q, want %q", target, w.Code, got, want)
		}
	}
}

func TestOnlyFilesAreServed(t *testing.T) {
	h := NewHandler(samplePage())
	for _, target := range []string{"/assets", "/assets/", "/assets/main-0.js", "/../site.go"} {
		if w := request(h, "GET", target); w.Code != http.StatusNotFound || w.Header().Get("Cache-Control") != "" {
			t.Errorf("%s: got %d %v", target, w.Code, w.Header())
		}
	}
	if w := request(h, "POST", "/"); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: got %d", w.Code)
	}
}

func TestCompressesWhenAsked(t *testing.T) {
	page := samplePage()
	for offer, wantGzip := range map[string]bool{
		"": false, "br": false, "gzip;q=0": false, "gzip, deflate, br": true, "br, GZIP ; q=0.5": true,
	} {
		w := request(NewHandler(page), "GET", "/assets/main-1.js", "Accept-Encoding", offer)
		if (w.Header().Get("Content-Encoding") == "gzip") != wantGzip || w.Header().Get("Vary") != "Accept-Encoding" {
			t.Fatalf("%q: got %v", offer, w.Header())
		}
		var body io.Reader = w.Body
		if wantGzip {
			body, _ = gzip.NewReader(body)
		}
		if got, _ := io.ReadAll(body); string(got) != string(page["assets/main-1.js"].Data) {
			t.Errorf("%q: got %q", offer, got)
		}
	}
}

func TestSendsAFileAgainOnlyIfItChanged(t *testing.T) {
	page := samplePage()
	h := NewHandler(page)
	tag := request(h, "GET", "/").Header().Get("ETag")
	if w := request(h, "GET", "/", "If-None-Match", tag); w.Code != http.StatusNotModified {
		t.Errorf("unchanged: got %d", w.Code)
	}
	page["index.html"].Data = []byte("rebuilt")
	if w := request(h, "GET", "/", "If-None-Match", tag); w.Body.String() != "rebuilt" {
		t.Errorf("changed: got %d %q", w.Code, w.Body)
	}
}

func TestPolicyAllowsExactlyTheInlineBlocks(t *testing.T) {
	got := request(NewHandler(samplePage()), "GET", "/").Header().Get("Content-Security-Policy")
	// Each hash is from: printf TEXT | openssl sha256 -binary | base64
	for _, want := range []string{
		"default-src 'none';",
		"script-src 'self' 'wasm-unsafe-eval' 'sha256-bhHHL3z2vDgxUt0W3dWQOrprscmda2Y5pLsLg4GF+pI=';",
		"style-src 'self' 'sha256-7yqHVAesot11p6HczDsgKRipvI5UPgs97z80zNXlans=';",
		"connect-src 'self';",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%s\nlacks %s", got, want)
		}
	}
}

func TestThePageFollowsTheBrowsersLanguages(t *testing.T) {
	files := fstest.MapFS{"index.html": {}, "de.html": {}, "pt-BR.html": {}}
	for accepted, want := range map[string]string{
		"":                     "index.html",
		"de-CH":                "de.html",
		"nl, pt-PT;q=0.5":      "pt-BR.html",
		"en-US,en;q=0.9,de":    "index.html",
		"en;q=0.2,de;q=0.7":    "de.html",
		"in, *, not a header!": "index.html",
	} {
		if got := pageFor(files, accepted); got != want {
			t.Errorf("%q gets %s, want %s", accepted, got, want)
		}
	}
}
