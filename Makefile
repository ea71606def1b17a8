PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench

demo: .venv/installed-native
	mkdir -p build
	$(BIN)/pyopt testdata/models/blocks.mlir --optimize --verify-results --explain -o build/blocks.mlir
	@echo "As it was:"
	@$(BIN)/pyopt-run testdata/models/blocks.mlir --native --seed 1 --benchmark 3 --output-dir build/plain
	@echo "With --optimize:"
	@$(BIN)/pyopt-run build/blocks.mlir --native --seed 1 --benchmark 100 --expect build/plain/output0.npy

test: .venv/installed-test
	$(BIN)/python -m compileall -q pyopt
	$(BIN)/pytest -n auto

lint: .venv/installed-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs LLVM 22 and ../shared/tools. The first run installs PyTorch, to export the two models.
bench: .venv/installed-bench build/models/resnet18.mlir build/models/resnet50.mlir
	$(BIN)/python -m compileall -q pyopt
	$(BIN)/python benchmarks/peers.py build/models
	$(BIN)/python benchmarks/lowering.py build/models
	$(BIN)/python benchmarks/scaling.py
	$(BIN)/python benchmarks/model_speed.py build/models/resnet18.mlir

build/models/resnet%.mlir: build/torch/installed
	mkdir -p build/models
	build/torch/bin/python ../shared/tools/export_model.py resnet$* build/models

build/torch/installed:
	$(PYTHON) -m venv build/torch
	build/torch/bin/pip install --quiet torch==2.13.0
	build/torch/bin/pip install --quiet torch-mlir transformers onnx
	touch $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-%: .venv/installed
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@
