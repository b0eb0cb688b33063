PREFIX ?= /usr/local
VERSION ?= 0$(shell git log -1 --format=.%cd.g%h --date=format:%Y%m%d 2>/dev/null)
RELEASE := bin/release/swc
DIST := bin/dist
FOR_BASH := share/bash-completion/completions/swc
FOR_ZSH = share/zsh/$(if $(filter /usr,$(PREFIX)),vendor-completions,site-functions)/_swc
FOR_FISH := share/fish/vendor_completions.d/swc.fish

RUN_PACKAGES := clang-19 lld-19
TEST_PACKAGES := $(RUN_PACKAGES) llvm-19 llvm-19-tools libclang-rt-19-dev clang-14 gdb git chromium time unicode-data tzdata bzip2
LINT_VERSION := v2.15.0
LINT := bin/golangci-lint-$(LINT_VERSION)
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)

.PHONY: release build run install uninstall dist test lint bench packages run-packages

release: $(RELEASE)

# A file with prerequisites, so that `sudo make install` after `make` needs no Go.
$(RELEASE): go.mod go.sum $(shell find cmd codegen frontend internal ir passes runtime ! -name '* *')
	CGO_ENABLED=0 go build -trimpath -ldflags="-s -X main.release=$(VERSION)" -o $@ ./cmd/swc
	@touch $@

build: run-packages
	go build -o bin/ ./cmd/swc

run: build
	bin/swc run examples/shapes.swift

install: $(RELEASE)
	install -D $(RELEASE) "$(DESTDIR)$(PREFIX)/bin/swc"
	$(RELEASE) completion bash | install -D -m 644 /dev/stdin "$(DESTDIR)$(PREFIX)/$(FOR_BASH)"
	$(RELEASE) completion zsh | install -D -m 644 /dev/stdin "$(DESTDIR)$(PREFIX)/$(FOR_ZSH)"
	$(RELEASE) completion fish | install -D -m 644 /dev/stdin "$(DESTDIR)$(PREFIX)/$(FOR_FISH)"

uninstall:
	rm -f $(foreach file,bin/swc $(FOR_BASH) $(FOR_ZSH) $(FOR_FISH),"$(DESTDIR)$(PREFIX)/$(file)")

dist: ROOT = $(DIST)/root
dist: $(RELEASE)
	rm -rf $(DIST)
	$(MAKE) -o $(RELEASE) install DESTDIR=$(ROOT) PREFIX=/usr
	install -D -m 644 -t $(ROOT)/usr/share/doc/swc README.md
	install -D -m 644 -t $(ROOT)/usr/share/doc/swc/docs docs/*.md
	tar -czf $(DIST)/swc-$(VERSION)-x86_64-linux.tar.gz --owner=0 --group=0 --sort=name --transform='s/^usr/swc-$(VERSION)/' -C $(ROOT) usr
	install -d -m 755 $(ROOT)/DEBIAN
	sed -e 's/@VERSION@/$(VERSION)/' -e "s/@SIZE@/$$(du -sk $(ROOT) | cut -f1)/" packaging/control > $(ROOT)/DEBIAN/control
	dpkg-deb --root-owner-group -Zgzip --build $(ROOT) $(DIST)
	rm -rf $(ROOT)

test: lint
	go test -timeout 30m ./...

lint: packages $(LINT)
	$(LINT) run
	! go tool deadcode -test ./... | grep .
	clang-19 -std=gnu11 -Wall -Wextra -Werror -fsyntax-only runtime/c/*.c
	clang-19 -std=gnu11 -Wall -Wextra -Werror -fsyntax-only -DSWC_STATS -DSWC_SANITIZE runtime/c/*.c

bench: build packages
	go run ./testsuite/tools/bench $(BENCH)

packages: PACKAGES = $(TEST_PACKAGES)
run-packages: PACKAGES = $(RUN_PACKAGES)
packages run-packages:
	@[ "$$(dpkg-query -W -f '$${db:Status-Status}\n' $(PACKAGES) 2>&1 | sort -u)" = installed ] || { set -x; \
		$(SUDO) apt-get update -q && \
		$(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $(PACKAGES); }

$(LINT):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	mv bin/golangci-lint $@
