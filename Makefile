# Each target installs what it needs: system packages through scripts/setup.sh,
# and Go tools into bin/.

SYSTEM := $(shell go env GOHOSTOS)
EXE := $(shell go env GOEXE)
LINT := bin/golangci-lint-v2.15.0/golangci-lint$(EXE)
FYNE := bin/fyne-v1.7.4/fyne$(EXE)
ACTIONLINT := bin/actionlint-v1.7.12/actionlint$(EXE)
# What goes into the builds of students' programs.
SUPPORT_C := $(shell find internal/judge -name '*.[ch]' -not -path '*/testdata/*')
LOGGERS := internal/judge/record/loggers
# Debian's eslint keeps its modules where only Debian's own Node.js looks. A page's scripts are checked as the one that they become.
ESLINT := NODE_PATH=/usr/share/nodejs eslint --format unix
# This tests the NEON kernels on another CPU. On arm64 itself, the other tests run them.
ON_ARM64 := GOARCH=arm64 CGO_ENABLED=0 go test -exec qemu-aarch64
# The tests can open a real window only on Linux, under Xvfb.
REAL_WINDOW := $(if $(filter linux,$(SYSTEM)),-real)

.PHONY: run test test-race test-windows lint bench package package-windows screenshots clean

run:
	@scripts/setup.sh build run
	go run ./cmd/chessdemo $(ARGS)

# The property tests draw from a fixed seed; RAPID_SEED=0 draws a new one.
test test-race: export RAPID_SEED ?= 1

# The race detector more than doubles the time of the tests. So it gets all the tests
# of the solvers, the engine and the app's logic, but only the quick tests of the other
# packages that start goroutines, and a random use of the window.
# gui/internal has no tests. It is listed so that its C code compiles while the other tests run.
test:
	@scripts/setup.sh build run test
	go test -timeout 30m ./...
ifeq ($(SYSTEM),linux)
	go test -timeout 30m ./gui -skip Monkey -real
endif
	go test -race -timeout 30m ./gui/internal/... ./solver/... ./internal/engine/... ./internal/app/...
	go test -race -short ./cmd/chesssolve ./internal/input ./internal/judge/... ./internal/platform/... ./internal/render/export
	go test -race -timeout 30m ./gui -run Monkey -monkey.steps 1000 $(REAL_WINDOW)
	go test -tags purego ./solver/queens/...
ifeq ($(SYSTEM),linux)
ifneq ($(shell go env GOHOSTARCH),arm64)
	$(ON_ARM64) ./solver/queens/internal/kernel
	$(ON_ARM64) -run '^Test(KnownCounts|MethodsAgree|SymmetryRules|CrowdedCounts|UnitsOfLargeBoards|PairsAgree)' ./solver/queens ./solver/queens/internal/colour ./solver/queens/internal/join
endif
endif

test-race:
	@scripts/setup.sh build run test
	go test -race -timeout 30m ./...
ifeq ($(SYSTEM),linux)
	go test -race -timeout 30m ./gui -real
endif

test-windows: package-windows
	@scripts/setup.sh run wine
	scripts/wine/test.sh

lint: $(LINT) $(ACTIONLINT)
	@scripts/setup.sh build lint
	$(LINT) run
	cd solver/queens/internal/kernel/generate && "$(CURDIR)/$(LINT)" run
	for arch in arm64 386; do GOOS=linux GOARCH=$$arch go vet ./solver/... ./cmd/chesssolve || exit; done
	$(ACTIONLINT)
	shellcheck --severity=warning .ci/run scripts/*.sh scripts/wine/*.sh
	cppcheck --quiet --error-exitcode=1 --enable=warning,portability --language=c++ $(SUPPORT_C)
	flake8 --max-line-length 150 $(LOGGERS)
	mypy --strict --cache-dir bin/mypy $(LOGGERS)
	cat assets/page/*.js | $(ESLINT) --stdin
	$(ESLINT) internal/render/export/testdata
	javac -Xlint:all -Werror -d bin/java $(LOGGERS)/JudgeLog.java

# The window's benchmarks get a process each, since closed windows still hold memory.
bench:
	@scripts/setup.sh build run test
	go test -p 1 -timeout 0 -run '^$$' -bench . ./solver/... ./internal/... ./cmd/...
	for name in FrameRate Scrolling Latency Memory/queens Memory/knight Memory/pair Memory/maze Memory/looks; do \
		go test -timeout 0 -run '^$$' -bench $$name ./gui -real || exit; done

package: $(if $(filter linux,$(SYSTEM)),,$(FYNE))
	@scripts/setup.sh build package
	scripts/package.sh $(SYSTEM) $(FYNE)

package-windows: $(FYNE)
	@scripts/setup.sh windows
	scripts/package.sh windows $(FYNE)

screenshots:
	@scripts/setup.sh build run test screenshots
	scripts/screenshots.sh

clean:
	rm -rf bin dist

# install_tool builds a module's program into the target's folder.
install_tool = scripts/setup.sh build && GOBIN="$(shell go list -m -f '{{.Dir}}')/$(@D)" go install $(1)

$(LINT):
	$(call install_tool,github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0)

$(FYNE):
	$(call install_tool,fyne.io/tools/cmd/fyne@v1.7.4)

$(ACTIONLINT):
	$(call install_tool,github.com/rhysd/actionlint/cmd/actionlint@v1.7.12)
