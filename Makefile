PYTHON ?= python3
BIN := .venv/bin
LLAMA_MODEL ?= $(HOME)/.cache/kyas/smollm2-135m-instruct.gguf

.PHONY: install scrapyd demo test test-stack test-model bench lint reference lock

install: .venv/installed

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/installed: $(BIN)/uv requirements.lock pyproject.toml
	$(BIN)/uv pip install --quiet --python $(BIN)/python --requirement requirements.lock --editable .
	-$(BIN)/python -m compileall -qq -j 0 -x '/tests?/' kyas .venv/lib # or each start may compile anew
	touch $@

.venv/scrapyd/installed: $(BIN)/uv requirements.lock
	$(BIN)/uv venv --quiet --allow-existing --python $(BIN)/python .venv/scrapyd
	$(BIN)/uv pip install --quiet --python .venv/scrapyd --requirement requirements.lock --group scrapyd
	-.venv/scrapyd/bin/python -m compileall -qq -j 0 -x '/tests?/' .venv/scrapyd/lib
	touch $@

scrapyd: .venv/scrapyd/installed

demo: install
	$(BIN)/python demo/run.py

test: install
	$(BIN)/pytest --numprocesses auto --dist worksteal $(PYTEST_FLAGS)

test-stack: install scrapyd
	$(BIN)/pytest tests/stack $(PYTEST_FLAGS)

$(LLAMA_MODEL): | $(BIN)/uv
	$(BIN)/uv run --quiet --python $(BIN)/python --script tests/llama/prepare.py $@

test-model: install $(LLAMA_MODEL)
	LLAMA_MODEL=$(LLAMA_MODEL) $(BIN)/pytest tests/llama $(PYTEST_FLAGS)

# About two and a half hours. `make bench-search` runs one, and WARC=FILE gives some of them a real site.
BENCHMARKS := crawl-site crawl-off-topic crawl-growth frontier links pdf neighbours tables \
	rendering delivery discovery search entities events dashboard stages faults kills wanted

# These need data of yours, and run when it is named: see docs/quality.md.
BENCHMARKS += $(if $(WARC),reading) $(if $(RECIPES),recipes) $(if $(SUBJECTS),novelty) \
	$(if $(STORE),findability) $(if $(SITE),sites)
bench-reading: DATA = $(WARC)
bench-recipes: DATA = $(RECIPES)
bench-novelty: DATA = $(SUBJECTS)
bench-findability: DATA = $(STORE)
bench-sites: DATA = $(SITE)

# One that misses its aim may fail, and the rest still run.
bench:
	$(MAKE) --keep-going --no-print-directory $(addprefix bench-,$(BENCHMARKS))

bench-crawl-%: install
	$(BIN)/python -m benchmarks.crawl $* $(if $(WARC),--warc $(WARC))

bench-%: install
	$(BIN)/python -m benchmarks.$* $(DATA)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

reference: install
	$(BIN)/python -m tools.reference

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --group dev \
		--no-annotate --custom-compile-command "make lock" --output-file requirements.lock pyproject.toml
