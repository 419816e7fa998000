# Each target installs what it needs: system packages through scripts/setup.sh,
# and Go tools into bin/.

LINT := bin/golangci-lint-v2.15.0/golangci-lint
FYNE := bin/fyne-v1.7.4/fyne

.PHONY: run test lint bench package clean

run:
	@scripts/setup.sh build run
	go run ./cmd/chessdemo $(ARGS)

# The property tests draw from a fixed seed; RAPID_SEED=0 draws a new one.
test: export RAPID_SEED ?= 1
test:
	@scripts/setup.sh build run test
	go test -race -timeout 30m ./...
	go test -race -timeout 30m ./gui -real
	go test -tags purego ./solver/queens/...
	for arch in arm64 386; do GOARCH=$$arch go vet ./solver/... ./cmd/chesssolve || exit; done

lint: $(LINT)
	@scripts/setup.sh build
	$(LINT) run

bench:
	@scripts/setup.sh build run test
	go test -p 1 -run '^$$' -bench . ./solver/... ./internal/...
	go test -run '^$$' -bench . ./gui -real

package: $(FYNE)
	@scripts/setup.sh build package
	scripts/package.sh $(FYNE)

clean:
	rm -rf bin dist

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

$(FYNE):
	GOBIN="$(CURDIR)/$(@D)" go install fyne.io/tools/cmd/fyne@v1.7.4
