# A player needs none of this: `go run ./cmd/breakthrough` serves the committed page.

DIST := internal/site/dist
NPM := npm --prefix web
PACKAGES := web/node_modules/.package-lock.json
VERSION ?= $(shell git describe --tags --always --dirty)
# The first use builds it, which takes a few minutes.
GOLANGCI_LINT ?= $(shell go tool -modfile=tools/lint.mod -n golangci-lint)

.PHONY: help generate test test-go test-kernels test-san test-words test-page test-browsers contact-sheet pictures soak lint lint-go lint-page dist check-dist bench-page bench-games bench-study bench-analysis bench-club bench-coach bench-review check-coach bench-engine release test-release chromium

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-14s %s\n", $$1, $$2 }' Makefile

generate: ## Rewrite the page's types from Go's requests and the catalogue
	go run ./tools/generate

test: ## Run the browser tests, and the others beside them
	$(MAKE) -j2 test-page test-go test-kernels test-san test-words

test-go: ## Run the Go tests
	go test ./...

test-kernels: $(PACKAGES) ## Hold the WebAssembly and ARM kernels against the plain ones
	for kernel in simd128 relaxed-simd; do \
	  GOOS=js GOARCH=wasm go test -count=1 -exec "node '$(CURDIR)/web/build/run-go-test.mjs' $$kernel" ./internal/engine/nnue ./internal/engine/human || exit; \
	done
	@if [ "$$(go env GOOS)" = linux ] && command -v qemu-aarch64 >/dev/null; then \
	  BREAKTHROUGH_EXPECT_KERNEL=neon-dot GOARCH=arm64 go test -exec "qemu-aarch64 -cpu max" ./internal/engine/nnue ./internal/engine/bench; \
	else echo "The ARM kernels are skipped: they need qemu-aarch64, from Debian's qemu-user."; fi

test-san: $(PACKAGES) ## Have Fairy-Stockfish's reader read what `convert --to san` writes
	node --test web/interop/ffish.test.mjs

test-words: $(PACKAGES) ## Hold each language's catalogue to the English one: [LANGUAGE_TAG=de]
	node --test web/build/languages.test.mjs

test-page: chromium ## Run the browser tests on a fresh build; ARGS go to Playwright
	$(NPM) test -- $(ARGS)

test-browsers: $(PACKAGES) ## Play, reload and review in Firefox and WebKit
	@tools/install-browsers.sh
	xvfb-run -a -s '-screen 0 1400x1000x24' $(NPM) test -- --config e2e/browsers/playwright.config.ts $(ARGS)

contact-sheet: chromium ## Photograph every screen into build/scenes: [ARGS="-g play:"]
	CONTACT_SHEET=1 $(NPM) test -- contact-sheet $(ARGS)

pictures: chromium ## Take the pictures of the README and the manual, into docs/pictures
	$(NPM) test -- --config e2e/pictures/playwright.config.ts $(ARGS)

soak: STEPS ?= 10000
soak: chromium ## Check the page after each of many random steps: [STEPS=10000] [SEED=1]
	SOAK_STEPS=$(STEPS) SOAK_SEED=$(SEED) $(NPM) test -- soak

lint: lint-go lint-page ## Run golangci-lint, Biome and tsc

lint-go:
	$(GOLANGCI_LINT) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI_LINT) run --tests=false --build-tags=measuring ./cmd/wasm/... ./internal/engine/...
	go mod tidy -diff

lint-page: $(PACKAGES)
	$(NPM) run lint
	$(NPM) run typecheck

# The page is built aside, so that a failed build leaves the old one in place.
dist: $(PACKAGES) ## Rebuild the committed page
	rm -rf build/dist
	$(NPM) run build -- "$(CURDIR)/build/dist"
	go run ./tools/dist seal build/dist
	rm -rf $(DIST)
	mv build/dist $(DIST)

check-dist: ## Fail unless the committed page was built from these sources
	@go run ./tools/dist check $(DIST)

bench-page: chromium ## Measure how fast the page loads and responds: [AGAINST=53b4633] [RUNS=5] [PARTS=first,taps,repeat,idle]
	$(NPM) run bench-page -- $(AGAINST:%=--against=%) $(RUNS:%=--runs=%) $(PARTS:%=--parts=%)

bench-games: EXPORT ?= $(wildcard ../shared/records/littlegolem/export-a.txt)
bench-games: chromium ## Measure convert and Games: [EXPORT=FILE]
	go test ./internal/cli -run '^$$' -bench Convert
	go build -o build/ ./cmd/breakthrough
	$(NPM) run build -- "$(CURDIR)/build/bench-games"
	node web/bench/games.mjs build/breakthrough build/bench-games $(EXPORT)

bench-study: chromium ## Measure the explorer, the insights and reviews in the background, with up to 50,000 games
	go build -o build/ ./cmd/breakthrough
	$(NPM) run build -- "$(CURDIR)/build/bench-games"
	node web/bench/study.mjs build/breakthrough build/bench-games

bench-analysis: chromium ## Measure the analysis board's scores, with one worker and two: [DEPTH=15]
	go build -o build/ ./cmd/breakthrough
	$(NPM) run build -- "$(CURDIR)/build/bench-games"
	node web/bench/analysis.mjs build/breakthrough build/bench-games $(DEPTH)

bench-club: chromium ## Measure restoring and using years of history: [SCALE=1] [RUNS=3]
	go build -o build/ ./cmd/breakthrough
	$(NPM) run build -- "$(CURDIR)/build/bench-games"
	node web/bench/club.mjs build/breakthrough build/bench-games $(SCALE:%=--scale=%) $(RUNS:%=--runs=%)

bench-coach: EXPORT ?= $(wildcard ../shared/records/littlegolem/export-a.txt)
bench-coach: AGAINST ?= $(BASELINE)
bench-coach: chromium ## Measure how fast hints and reviews come, beside the release: [EXPORT=FILE] [AGAINST=COMMIT]
	go build -o build/ ./cmd/breakthrough
	$(NPM) run build -- "$(CURDIR)/build/bench-coach"
	node web/bench/coach.mjs build/breakthrough build/bench-coach $(EXPORT) $(AGAINST:%=--against=%)

check-coach: RECORDS ?= ../shared/records/littlegolem
check-coach: ## Check all that the coach says, and measure reviews on self-play and real games: [RECORDS=DIR] [ARGS=--show=30]
	go run ./cmd/breakthrough puzzles verify
	go run ./tools/coach truth
	go run ./tools/coach badges
	go run ./tools/coach accuracy
	go run ./tools/coach chances
	go run ./tools/coach games "$(RECORDS)" $(ARGS)
	go run ./tools/coach proofs "$(RECORDS)"
	go run ./tools/coach stories "$(RECORDS)" --count 100
	go run ./tools/coach stories "$(RECORDS)" --count 10 --deep
	go run ./tools/coach losses

bench-review: RECORDS ?= ../shared/records/littlegolem
bench-review: build/baseline/breakthrough ## Compare our reviews and the release's with far deeper ones: [RECORDS=DIR] [ARGS=--count=50]
	go build -o build/ ./cmd/breakthrough
	go run ./tools/coach agree "$(RECORDS)" build/breakthrough build/baseline/breakthrough $(ARGS)

# The engine is measured against this release.
BASELINE := 53b4633

build/baseline/breakthrough: Makefile
	rm -rf build/baseline
	mkdir -p build/baseline
	git archive $(BASELINE) | tar -x -C build/baseline
	go build -C build/baseline -buildvcs=false ./cmd/breakthrough

bench-engine: chromium build/baseline/breakthrough ## Measure the engine against the release: [RECORDS=DIR] [ROWS=native,levels] [GAMES=N] [ARGS=--help]
	$(NPM) run build -- "$(CURDIR)/build/bench-engine" --measuring
	go build -o build/ ./cmd/breakthrough ./tools/benchengine
	build/benchengine $(if $(RECORDS),--records="$(RECORDS)") $(ROWS:%=--rows=%) $(GAMES:%=--games=%) $(ARGS)

release: check-dist ## Build the archives into release/
	rm -rf release
	go run ./tools/release "$(VERSION)"

test-release: chromium ## Play the committed page from an archive and from `go install`
	rm -rf build/release
	go run ./tools/release v0.0.0-test --out build/release --targets "$$(go env GOOS)/$$(go env GOARCH)"
	$(NPM) test -- --config e2e/release/playwright.config.ts

chromium: $(PACKAGES)
	@tools/install-chromium.sh

$(PACKAGES): web/package-lock.json
	$(NPM) ci --no-audit --no-fund
