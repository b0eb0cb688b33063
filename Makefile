PACKAGES := clang-19 lld-19 llvm-19 llvm-19-tools libclang-rt-19-dev time unicode-data bzip2
LINT_VERSION := v2.15.0
LINT := bin/golangci-lint-$(LINT_VERSION)
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)

.PHONY: build run test lint bench packages

build: packages
	go build -o bin/ ./cmd/swc

run: build
	bin/swc run examples/shapes.swift

test: lint
	go test -timeout 30m ./...

lint: packages $(LINT)
	$(LINT) run
	! go tool deadcode -test ./... | grep .
	clang-19 -std=gnu11 -Wall -Wextra -Werror -fsyntax-only runtime/c/*.c
	clang-19 -std=gnu11 -Wall -Wextra -Werror -fsyntax-only -DSWC_STATS -DSWC_SANITIZE runtime/c/*.c

bench: build
	go run ./testsuite/tools/bench $(BENCH)

packages:
	@[ "$$(dpkg-query -W -f '$${db:Status-Status}\n' $(PACKAGES) 2>&1 | sort -u)" = installed ] || { set -x; \
		$(SUDO) apt-get update -q && \
		$(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $(PACKAGES); }

$(LINT):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	mv bin/golangci-lint $@
