# Each target does its own set-up, given Python 3.11 or later and Node 20 or later.

PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
NODE_BIN := lint/node_modules/.bin
PRETTIER := $(NODE_BIN)/prettier --config lint/prettier.json --log-level warn \
	'{site,e2e,tools,lint}/**/*.{css,js,mjs,ts}'
# WebKitGTK has no headless mode.
SCREEN := xvfb-run -a -s '-screen 0 1400x1300x24'
# What `make quick` leaves to `make test`: the solvers, the build and the long random runs.
SLOW := engine/advice engine/test_conformance.py tools site/scripts site/backups/test_two_tablets.py \
	site/games/test_every_game_translates.py site/games/test_percentages.py \
	site/play/test_one_judge.py site/language/test_pseudo_language.py
LONG := site/games/test_every_game.py::test_taps_alone site/play/test_show.py::test_big_moments \
	site/people/test_names.py::test_no_board_lets site/shell/test_front_door.py::test_a_table_that_works

.PHONY: play site lint format bench prerequisites ready-to-test
.PHONY: test test-thorough test-webkit test-speech test-firefox test-reloads test-traps
.PHONY: test-evenings quick

play: .venv/app
	@$(BIN)/pubdice serve --port $(PORT)

site: .venv/app
	$(BIN)/pubdice build --out dist

lint: .venv/test lint/node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint --check --lint --quiet site
	$(PRETTIER) --check
	$(NODE_BIN)/stylelint --config lint/stylelint.config.js 'site/**/*.css'
	$(NODE_BIN)/eslint --config lint/eslint.config.js site lint/*.js e2e tools
	$(NODE_BIN)/tsc --project lint/tsconfig.json
	$(NODE_BIN)/tsc --project lint/tsconfig.worker.json
	node lint/compat.js

format: .venv/test lint/node_modules
	$(BIN)/ruff check --quiet --select I --fix
	$(BIN)/ruff format --quiet
	$(PRETTIER) --write
	-@$(BIN)/djlint --reformat --quiet site

# The first build and the linters each use one core, so they share the two.
test:
	@$(MAKE) --no-print-directory -j 2 ready-to-test lint
	$(BIN)/pytest -n 2 --dist worksteal

quick: .venv/test
	$(BIN)/ruff check
	$(BIN)/mypy
	$(BIN)/pytest -n 2 --dist worksteal tests $(addprefix --ignore=tests/,$(SLOW)) \
		$(addprefix --deselect=tests/,$(LONG))

ready-to-test: .venv/test
	$(BIN)/python -m e2e.get_chromium
	$(BIN)/pubdice build --out build/site

test-thorough: .venv/test
	$(BIN)/python -m e2e.get_chromium
	$(BIN)/python -m e2e.get_webkit
	$(BIN)/pytest -n 2 --dist worksteal --thorough
	$(SCREEN) $(BIN)/pytest -n 2 --dist worksteal --thorough e2e/webkit
	@$(MAKE) --no-print-directory test-speech

test-webkit: .venv/test
	$(BIN)/python -m e2e.get_webkit
	$(SCREEN) $(BIN)/pytest -n 2 --dist worksteal e2e/webkit

# One user can run only one Orca, so these tests take turns.
test-speech: .venv/test
	$(BIN)/python -m e2e.get_chromium --whole
	$(BIN)/python -m e2e.get_orca
	$(SCREEN) $(BIN)/pytest -rP e2e/speech

bench: .venv/test
	$(BIN)/python -m e2e.get_chromium --whole
	$(BIN)/python -m e2e.bench

test-firefox: .venv/test
	$(BIN)/python -m e2e.firefox

test-reloads: .venv/test
	$(BIN)/python -m e2e.get_chromium
	$(BIN)/python -m e2e.reloads

test-traps: .venv/test
	$(BIN)/python -m e2e.get_webkit
	$(SCREEN) $(BIN)/python -m e2e.traps

test-evenings: .venv/test
	$(BIN)/python -m tests.support.evening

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

.venv/test: pyproject.toml | $(BIN)/pip prerequisites
	@echo "Installing the test tools into .venv (once)..."
	@$(INSTALL) '.[test]' && touch $@

lint/node_modules: lint/package-lock.json | prerequisites
	@cd lint && npm ci --silent --ignore-scripts && touch node_modules
