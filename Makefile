# Needs Python 3.11+, Node 20+ and make. Everything else is fetched into .venv and node_modules.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: play site test pytest lint fuzz browsers bench strength train pictures

play: site
	$(BIN)/python -m bigtwo serve --open

site: versions .venv/site node_modules/.package-lock.json
	$(BIN)/python -m tools.site

test:
	$(MAKE) --jobs=3 lint pytest

pytest: site browser
	$(BIN)/python -m pytest -q -n 2 --dist worksteal

lint: .venv/dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx prettier --check "**/*.{css,js,mjs}"

# 100,000 mutated saves, links and protocol lines.
fuzz: .venv/dev
	FUZZ_INPUTS=100000 $(BIN)/python -m pytest -q -n 2 tests/test_fuzz.py

# Play, offline play and the download, in Firefox and WebKit.
# Debian: firefox-esr webkit2gtk-driver xvfb xauth.
browsers: site .venv/dev
	xvfb-run -a $(BIN)/python -m tools.other_browsers

# Start-up, response and memory, in Chromium.
bench: site browser
	$(BIN)/python -m tools.bench.start
	$(BIN)/python -m tools.bench.taps
	$(BIN)/python -m tools.bench.play

# The tables in docs/players.md and docs/coach.md.
strength: .venv/dev
	$(BIN)/python -m tools.bench.strength
	$(BIN)/python -m tools.bench.forecasts
	$(BIN)/python -m tools.bench.grades
	$(BIN)/python -m tools.bench.reasons

train: .venv/dev
	$(BIN)/python -m training.train

# The README's screenshots, the icons and the share preview.
pictures: site browser
	$(BIN)/python -m tools.pictures

.PHONY: versions browser system-browser
versions:
	@sh tools/versions.sh $(PYTHON)

browser: system-browser .venv/dev
	$(BIN)/python -m tools.chromium playwright

# It needs no .venv, so it can go on while pip does.
system-browser: versions
	$(PYTHON) -m tools.chromium apt

.venv/pip: | versions
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q "pip>=25.1"
	touch $@

# One dependency group of pyproject.toml.
.venv/site .venv/dev: pyproject.toml .venv/pip
	$(BIN)/python -m pip install -q --no-compile --group $(@F)
	touch $@

.venv/dev: .venv/site

node_modules/.package-lock.json: package-lock.json | versions
	npm ci --ignore-scripts
