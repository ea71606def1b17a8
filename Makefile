PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench

demo: .venv/installed
	mkdir -p build
	$(BIN)/pyopt testdata/models/resnet18.mlir --tosa-to-linalg --winograd-conv2d=remarks=false \
		--verify-results --explain -o build/resnet18.mlir
	@echo "Wrote build/resnet18.mlir"

test: .venv/installed-test
	$(BIN)/pytest -n auto

lint: .venv/installed-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-%: .venv/installed
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@
