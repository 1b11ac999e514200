package site

import (
	"bytes"
	"io/fs"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/language"
)

type handler struct {
	files fs.FS
	mu    sync.Mutex
	cache map[string]cached
}

// cached remembers which state of a file a resource was made from, so that a
// page that is rebuilt on disk is served afresh.
type cached struct {
	*resource
	size     int64
	modified time.Time
}

// NewHandler serves the files of a built page: compressed, with their content
// types, cache headers and a strict Content-Security-Policy.
func NewHandler(files fs.FS) http.Handler {
	return &handler{files: files, cache: map[string]cached{}}
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "This server only hands out files.", http.StatusMethodNotAllowed)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = pageFor(h.files, r.Header.Get("Accept-Language"))
	}
	file, ok := h.find(name)
	if !ok {
		http.NotFound(w, r)
		return
	}
	body := file.content
	tag := file.digest[:16]
	if acceptsGzip(r.Header.Get("Accept-Encoding")) && len(file.gzipped()) < len(body) {
		body = file.gzipped()
		tag += "-gzip"
		header.Set("Content-Encoding", "gzip")
		header.Set("Content-Length", strconv.Itoa(len(body)))
	}
	header.Set("Content-Type", file.contentType)
	header.Set("Cache-Control", file.cacheControl)
	header.Set("ETag", `"`+tag+`"`)
	header.Set("Vary", "Accept-Encoding")
	if r.URL.Path == "/" {
		header.Add("Vary", "Accept-Language")
	}
	header.Set("Content-Security-Policy", file.policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

func (h *handler) find(name string) (*resource, bool) {
	info, err := fs.Stat(h.files, name)
	if err != nil || info.IsDir() {
		return nil, false
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if known, ok := h.cache[name]; ok && known.size == info.Size() && known.modified.Equal(info.ModTime()) {
		return known.resource, true
	}
	content, err := fs.ReadFile(h.files, name)
	if err != nil {
		return nil, false
	}
	file := newResource(name, content)
	h.cache[name] = cached{file, info.Size(), info.ModTime()}
	return file, true
}

func acceptsGzip(acceptEncoding string) bool {
	for offer := range strings.SplitSeq(strings.ToLower(acceptEncoding), ",") {
		coding, parameter, _ := strings.Cut(offer, ";")
		if strings.TrimSpace(coding) == "gzip" {
			weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
			return err != nil || weight > 0
		}
	}
	return false
}

// pageFor returns the page in the first of a browser's languages that the site has, such as "de.html".
// The page's script makes the same choice on any host; this serves readers without it too.
func pageFor(files fs.FS, acceptLanguage string) string {
	wanted, _, _ := language.ParseAcceptLanguage(acceptLanguage)
	pages, _ := fs.Glob(files, "*.html")
	for _, tag := range wanted {
		base, _ := tag.Base()
		if base.String() == "en" {
			break
		}
		for _, page := range pages {
			if strings.HasPrefix(page, base.String()+".") || strings.HasPrefix(page, base.String()+"-") {
				return page
			}
		}
	}
	return indexFile
}
