GO ?= go
ADDR ?= 127.0.0.1:8080

GOLANGCI_VERSION := v2.15.0
AXE_VERSION := 4.14.1
NPM_WORDS := dale-chall@2.0.1 spache@2.0.1
NPM_LINT := eslint@10.17.0 @eslint/js@10.0.1 globals@17.15.1 typescript@7.1.2 @types/node@20.19.9
NPM_PEERS := graphology@0.26.0 graphology-shortest-path@2.1.0 graphology-types@0.24.8

# These flags make a build depend on its sources alone.
COMMIT := $(shell git rev-parse --short=7 HEAD 2>/dev/null)
BUILD_FLAGS := -trimpath -ldflags="-s -w -X wordladder/internal/cli.commit=$(COMMIT)" -buildvcs=false
FOR_BROWSER := GOOS=js GOARCH=wasm
FOR_HOST := GOOS= GOARCH=

BINARY := bin/wordladder$(shell $(FOR_HOST) $(GO) env GOEXE)
RELEASE := wordladder-$(shell $(GO) env GOOS)-$(shell $(GO) env GOARCH)
GOLANGCI := .cache/bin/golangci-lint
AXE := .cache/node_modules/axe-core
WORD_SOURCES := .cache/words
PEERS := internal/bench/peers
LINTERS := .cache/lint/node_modules/.bin
DRIVERS := internal/runner/drivers
PARSER := $(DRIVERS)/javascript/node_modules/.package-lock.json
CODE := internal/codebuild
CODE_PACKAGES := $(CODE)/node_modules/.package-lock.json
TYPED_JS := $(addprefix web/boot/,12-resume.js 18-tab.js 19-bookmark.js 34-early.js 55-patch.js 56-lettering.js) \
	$(wildcard $(DRIVERS)/javascript/*.js $(CODE)/scripts/*.js)
TEST_JS := internal/browsertest/flaws.js

.PHONY: help run build wasm code install dist package test axe lint lint-go lint-js lint-drivers bench bench-solver bench-site words clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-8s %s\n", $$1, $$2 }' Makefile

run: build ## Build, then serve the site (ADDR=127.0.0.1:8080)
	$(BINARY) serve --addr $(ADDR)

build: wasm code ## Build bin/wordladder, with the whole site inside
	$(FOR_HOST) $(GO) build $(BUILD_FLAGS) -o $(BINARY) .

wasm:
	$(FOR_HOST) $(GO) run ./internal/wasmbuild web/build/app.wasm

$(PARSER): $(DRIVERS)/javascript/package-lock.json
	@npm ci --prefix $(DRIVERS)/javascript --no-audit --no-fund --ignore-scripts || \
		echo "npm could not fetch the JavaScript parser, so the checker will run JavaScript but give no findings for it."

$(CODE_PACKAGES): $(CODE)/package-lock.json
	@npm ci --prefix $(CODE) --no-audit --no-fund --ignore-scripts || true

code: $(PARSER) $(CODE_PACKAGES)
	@if [ -f $(PARSER) ] && [ -f $(CODE_PACKAGES) ]; then $(FOR_HOST) $(GO) run ./$(CODE) web/build/extras; else \
		rm -rf web/build/extras; \
		echo "npm could not fetch the editor and Python, so the Code page will not run programs. The rest is built."; fi

install: wasm code ## Install that binary in GOBIN
	$(GO) install $(BUILD_FLAGS) .

dist: build ## Export the static site to dist/ (SITE=https://… for link previews)
	$(BINARY) export dist $(if $(SITE),--site '$(SITE)')

package: build ## Archive the binary (for GOOS and GOARCH) and the site in bin/
	rm -rf .cache/package
	mkdir -p .cache/package/$(RELEASE)
	CGO_ENABLED=0 $(GO) build $(BUILD_FLAGS) -o .cache/package/$(RELEASE)/ .
	cp LICENSE README.md web/notices.txt web/*/*NOTICE*.txt web/languages/*/*NOTICE*.txt \
		$(wildcard web/build/extras/*/*NOTICE*.txt) .cache/package/$(RELEASE)/
	$(BINARY) export .cache/package/wordladder-site
	tar -czf bin/$(RELEASE).tar.gz -C .cache/package $(RELEASE)
	tar -czf bin/wordladder-site.tar.gz -C .cache/package wordladder-site

# The browser tests run from their own directory, where go test shows what they skip.
test: axe code ## Run every test, in Chrome or Chromium too if there is one
	$(GO) test $$($(GO) list ./... | grep -v /internal/browsertest)
	@# In wasm, JavaScript's tables decide what a word is, so the tests of that run there too.
	! command -v node >/dev/null || $(FOR_BROWSER) $(GO) test -run 'Normalize|Accents' \
		-exec "env -i PATH='$$PATH' $$($(GO) env GOROOT)/lib/wasm/go_js_wasm_exec" ./solver/wordlist
	cd internal/browsertest && $(GO) test -timeout 30m

axe:
	@grep -qs '"version": "$(AXE_VERSION)"' $(AXE)/package.json || ! command -v npm >/dev/null || \
		npm install --prefix .cache --no-save --no-audit --no-fund --ignore-scripts axe-core@$(AXE_VERSION) || \
		echo "axe-core could not be installed, so accessibility will not be checked."

lint: lint-go lint-js lint-drivers ## Lint and check the types of every language

lint-js: $(PARSER) $(CODE_PACKAGES)
	@grep -qsxF '$(NPM_LINT)' .cache/lint/installed || { \
		npm install --prefix .cache/lint --save-exact --no-audit --no-fund --ignore-scripts $(NPM_LINT) && \
		echo '$(NPM_LINT)' >.cache/lint/installed; }
	$(LINTERS)/eslint --config .ci/eslint.config.mjs $(TYPED_JS) $(TEST_JS)
	$(LINTERS)/tsc --project .ci/tsconfig.json
	$(LINTERS)/tsc --project .ci/tsconfig.drivers.json
	$(LINTERS)/tsc --project .ci/tsconfig.code.json

lint-drivers:
	flake8 --max-line-length 120 $(DRIVERS)/python
	mypy --strict --cache-dir .cache/mypy $(DRIVERS)/python
	checkstyle -c .ci/checkstyle.xml $(DRIVERS)/java
	javac -Xlint:all -Werror -d .cache/java $$(find $(DRIVERS)/java -name '*.java')
	cppcheck --quiet --enable=warning,style,portability --error-exitcode=1 $(DRIVERS)/cpp/driver.cpp
	g++ -std=c++2b -Wall -Wextra -Werror -fsyntax-only $(DRIVERS)/cpp/driver.cpp
	g++ -std=c++17 -Wall -Wextra -Werror -fsyntax-only -DWORDLADDER_BATCH $(DRIVERS)/cpp/driver.cpp

lint-go:
	@$(GOLANGCI) version 2>/dev/null | grep -qF ' $(GOLANGCI_VERSION:v%=%) ' || { \
		echo "Building golangci-lint $(GOLANGCI_VERSION); this takes a few minutes, once."; \
		$(FOR_HOST) GOBIN="$(CURDIR)/.cache/bin" $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION); }
	$(GO) vet ./...
	$(FOR_BROWSER) $(GO) vet ./...
	$(GOLANGCI) run
	$(FOR_BROWSER) $(GOLANGCI) run
	cd $(PEERS) && $(GO) vet ./... && $(FOR_BROWSER) $(GO) vet ./...
	cd $(PEERS) && "$(CURDIR)/$(GOLANGCI)" run && $(FOR_BROWSER) "$(CURDIR)/$(GOLANGCI)" run

bench: bench-solver bench-site ## Race the solver against its peers (WORDS=file), and time the site

bench-solver:
	@grep -qsxF '$(NPM_PEERS)' .cache/peers/installed || { \
		npm install --prefix .cache/peers --save-exact --no-audit --no-fund --ignore-scripts $(NPM_PEERS) && \
		echo '$(NPM_PEERS)' >.cache/peers/installed; }
	cd $(PEERS) && $(GO) run . -words "$(WORDS)"
	$(GO) test -run '^$$' -bench . -benchtime 1x ./internal/bench

bench-site:
	cd internal/browsertest && $(GO) test -run '^$$' -bench . -benchtime 1x -timeout 1h

include internal/generate/*/words.mk

words: words-zh words-es ## Regenerate the built-in lists and their definitions
	npm install --prefix $(WORD_SOURCES) --no-save --no-audit --no-fund --ignore-scripts $(NPM_WORDS)
	$(GO) run ./internal/generate/english -modules $(WORD_SOURCES)/node_modules

clean: ## Remove what was built, except dist/
	rm -rf bin .cache/package web/build/app.wasm web/build/extras
