PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)
FUZZTIME ?= 30s

# The native journal reader needs cgo and systemd's header. Without them, triage reads the journal through journalctl.
HAS_SDJOURNAL := $(shell [ "$$(go env CGO_ENABLED)" = 1 ] && printf '\043include <systemd/sd-journal.h>\n' | $$(go env CC) -E - >/dev/null 2>&1 && echo yes)
TAGS ?= $(if $(HAS_SDJOURNAL),sdjournal)

.PHONY: build collector collector-sources test test-connector oracle race lint e2e fuzz bench generate install uninstall dist clean

build:
	go build -trimpath -tags '$(TAGS)' -ldflags '-X main.release=$(VERSION)' -o bin/triage ./cmd/triage

# The builder only writes the sources. deploy/collector/go.mod pins what they are built with.
collector-sources:
	cd deploy/collector && go run go.opentelemetry.io/collector/cmd/builder@v0.165.0 --config builder.yaml --skip-get-modules --skip-compilation

collector: collector-sources
	CGO_ENABLED=0 go build -C deploy/collector -trimpath -ldflags '-s -w' -o ../../bin/triage-collector ./generated

test:
	go test -tags '$(TAGS)' ./...

test-connector:
	go test -C deploy/triageconnector -race ./...

oracle:
	go test -tags '$(TAGS)' ./matcher -timeout 0 -run 'TestReadSizeAndPrefilterChangeNothing|TestLargeInputsEqualTheOracle' -oracle-stride 1 -oracle-inputs '$(abspath $(INPUTS))'

race:
	go test -race -short -timeout 30m -tags '$(TAGS)' ./...

lint: collector-sources
	@set -ex; for tags in '' purego e2e $(TAGS); do \
		go build -tags "$$tags" ./...; go vet -tags "$$tags" ./...; golangci-lint run --build-tags "$$tags"; \
	done
	@set -ex; for module in deploy/triageconnector deploy/collector; do \
		(cd $$module; export CGO_ENABLED=0 GOFLAGS=-trimpath; go build -o /dev/null ./...; go vet ./...; golangci-lint run); \
	done
	GOOS=darwin go vet ./...
	GOOS=windows go vet ./...

e2e: collector
	go test -tags e2e -count 1 -p 1 -timeout 40m $$(git grep -l '^//go:build.*e2e' -- '*_test.go' | xargs -n 1 dirname | sort -u | sed 's|^|./|')

fuzz:
	@set -e; git grep -Eo '^func Fuzz[A-Za-z]+' -- '*_test.go' | sed 's/:func / /' | while read -r file target; do \
		echo "$$target"; go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 10x "./$$(dirname "$$file")"; \
	done

bench: build
	go run ./internal/bench -triage bin/triage -corpus '$(CORPUS)'
	go test ./matcher -run '^$$' -bench EveryLineADifferentShape -benchtime 10x
	go test -C deploy/triageconnector -run '^$$' -bench Fleet -cpu 1 -benchtime 60x

generate:
	go run ./internal/generate
	go run ./matcher/internal/generate

dist:
	go run ./internal/dist

install: build
	mkdir -p '$(DESTDIR)$(PREFIX)/bin' '$(DESTDIR)$(PREFIX)/share/man/man1'
	install -m 755 bin/triage '$(DESTDIR)$(PREFIX)/bin/triage'
	ln -sf triage '$(DESTDIR)$(PREFIX)/bin/kubectl-triage'
	bin/triage man > '$(DESTDIR)$(PREFIX)/share/man/man1/triage.1'

uninstall:
	rm -f '$(DESTDIR)$(PREFIX)/bin/triage' '$(DESTDIR)$(PREFIX)/bin/kubectl-triage' '$(DESTDIR)$(PREFIX)/share/man/man1/triage.1'

clean:
	rm -rf bin dist deploy/collector/generated
