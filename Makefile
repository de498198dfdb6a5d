# Each target does its own set-up, given Python 3.11 or later and Node 20 or later.

PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# WebKitGTK has no headless mode.
SCREEN = $(if $(DISPLAY),,xvfb-run -a -s '-screen 0 1280x1024x24')

.PHONY: play site test lint bench test-browsers test-reloads prerequisites

play: .venv/app
	@$(BIN)/pubdice serve --port $(PORT)

site: .venv/app
	$(BIN)/pubdice build --out dist

lint: .venv/test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

test: lint
	$(BIN)/python -m e2e.get_chromium
	$(BIN)/pytest -n 2 --dist worksteal

bench: .venv/test
	$(BIN)/python -m e2e.get_chromium
	$(BIN)/python -m e2e.bench

test-browsers: .venv/browsers
	$(SCREEN) $(BIN)/python -m e2e.other_browsers

test-reloads: .venv/test
	$(BIN)/python -m e2e.get_chromium
	$(BIN)/python -m e2e.reloads

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "Pub Dice needs Python 3.11 or later as '$(PYTHON)' (or set PYTHON)." >&2; exit 1; }
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null || \
		{ echo "Pub Dice needs Node 20 or later on PATH." >&2; exit 1; }

$(BIN)/pip: | prerequisites
	@$(PYTHON) -m venv .venv >/dev/null || \
		{ echo "Pub Dice needs Python's venv module (on Debian, python3-venv)." >&2; exit 1; }

INSTALL = $(BIN)/pip install --quiet --disable-pip-version-check --editable

.venv/app: pyproject.toml | $(BIN)/pip prerequisites
	@echo "Installing into .venv (once)..."
	@$(INSTALL) . && touch $@

.venv/test .venv/browsers: .venv/%: pyproject.toml | $(BIN)/pip prerequisites
	@echo "Installing the tools for '$*' into .venv (once)..."
	@$(INSTALL) '.[$*]' && touch $@
