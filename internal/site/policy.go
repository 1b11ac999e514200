package site

import (
	"crypto/sha256"
	"encoding/base64"
	"regexp"
	"strings"
)

var (
	inlineScript = regexp.MustCompile(`(?is)<script\b[^>]*>(.*?)</script>`)
	inlineStyle  = regexp.MustCompile(`(?is)<style\b[^>]*>(.*?)</style>`)
	// Browsers turn every line ending into \n before they hash a block.
	lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// contentSecurityPolicy lets a document or worker use its own origin, compile
// WebAssembly and run exactly the inline blocks in html, and nothing else.
func contentSecurityPolicy(html string) string {
	return strings.Join([]string{
		"default-src 'none'",
		"script-src 'self' 'wasm-unsafe-eval'" + hashSources(inlineScript, html),
		"style-src 'self'" + hashSources(inlineStyle, html),
		"img-src 'self' data:",
		"font-src 'self'",
		"connect-src 'self'",
		"worker-src 'self'",
		"manifest-src 'self'",
		"base-uri 'none'",
		"form-action 'none'",
		"frame-ancestors 'none'",
	}, "; ")
}

func hashSources(block *regexp.Regexp, html string) string {
	var sources strings.Builder
	for _, match := range block.FindAllStringSubmatch(html, -1) {
		if match[1] != "" {
			sum := sha256.Sum256([]byte(lineEndings.Replace(match[1])))
			sources.WriteString(" 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'")
		}
	}
	return sources.String()
}
