package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"path"
	"strings"
	"sync"
)

// contentTypes stands in for package mime, which asks the system and on some
// Windows machines calls JavaScript plain text.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".ico":         "image/x-icon",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".woff2":       "font/woff2",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

// resource is a file with everything that a reply needs.
type resource struct {
	content      []byte
	gzipped      func() []byte
	digest       string
	contentType  string
	cacheControl string
	policy       string
}

func newResource(name string, content []byte) *resource {
	r := &resource{
		content:      content,
		gzipped:      sync.OnceValue(func() []byte { return compress(content) }),
		digest:       digest(content),
		contentType:  "application/octet-stream",
		cacheControl: "no-cache",
		policy:       contentSecurityPolicy(""),
	}
	if known, ok := contentTypes[path.Ext(name)]; ok {
		r.contentType = known
	}
	if strings.HasPrefix(name, assetsDir) {
		r.cacheControl = "public, max-age=31536000, immutable"
	}
	if path.Ext(name) == ".html" {
		r.policy = contentSecurityPolicy(string(content))
	}
	return r
}

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

func compress(content []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(content) // a bytes.Buffer never fails
	_ = writer.Close()
	return packed.Bytes()
}
