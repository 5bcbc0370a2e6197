PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench docs

run: .venv/.run
	$(BIN)/asalto --saves saves

test: .venv/.dev
	$(BIN)/pytest -q -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m compileall -q tui
	$(BIN)/python -m tests.bench

# The command reference and the screenshots.
docs: .venv/.dev
	$(BIN)/python -m tests.manual

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q tui
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/.run
