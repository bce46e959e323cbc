PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test lint bench stress chaos soak agents lock

demo: .venv/installed
	$(BIN)/noorle-bridge demo

run: .venv/installed
	$(BIN)/noorle-bridge run

test: .venv/installed-dev
	@tests/install-programs.sh
	$(BIN)/pytest -q -n 4 -rs

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks.bench $(ARGS)

stress: .venv/installed-dev
	@tests/install-programs.sh
	$(BIN)/python -m benchmarks.stress $(ARGS)

chaos: .venv/installed-dev
	@tests/install-programs.sh
	$(BIN)/python -m benchmarks.chaos $(ARGS)

soak: .venv/installed-dev
	@tests/install-programs.sh
	$(BIN)/python -m benchmarks.soak $(ARGS)

agents: .venv/installed-dev
	$(BIN)/python -m benchmarks.agents $(ARGS)

lock: .venv/installed-dev
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--extra postgres pyproject.toml -o requirements.txt
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras -c requirements.txt pyproject.toml -o requirements-dev.txt

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install -q -r requirements.txt -e .
	touch $@

.venv/installed-dev: pyproject.toml requirements-dev.txt | $(BIN)/pip
	$(BIN)/pip install -q -r requirements-dev.txt -e .
	touch $@ .venv/installed
