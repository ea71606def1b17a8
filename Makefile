PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench bench-peers bench-models bench-scaling

demo: .venv/installed-native
	mkdir -p build
	$(BIN)/pyopt testdata/models/blocks.mlir --optimize --verify-results --explain -o build/blocks.mlir
	@echo "As it was:"
	@$(BIN)/pyopt-run testdata/models/blocks.mlir --native --seed 1 --benchmark 3 --output-dir build/plain
	@echo "With --optimize:"
	@$(BIN)/pyopt-run build/blocks.mlir --native --seed 1 --benchmark 100 --expect build/plain/output0.npy

test: .venv/installed-test
	$(BIN)/python -m compileall -q pyopt
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/installed-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

MODELS := resnet18 resnet50 bert mobilenet

# bench-peers needs LLVM 22. The first run installs PyTorch, to export the models.
bench: bench-peers bench-models

bench-peers: .venv/installed-bench build/models/resnet18.mlir build/models/resnet50.mlir
	$(BIN)/python -m compileall -q pyopt
	$(BIN)/python benchmarks/peers.py build/models

bench-models: .venv/installed-bench $(MODELS:%=build/models/%.mlir) $(MODELS:%=build/models/linalg/%.mlir)
	$(BIN)/python -m compileall -q pyopt
	$(BIN)/python benchmarks/model_speed.py build/models build/models/linalg

bench-scaling: .venv/installed
	$(BIN)/python benchmarks/scaling.py

build/models/%.mlir: build/torch/installed
	build/torch/bin/python benchmarks/export_model.py $* $(@D)

build/models/linalg/%.mlir: build/torch/installed
	build/torch/bin/python benchmarks/export_model.py $* $(@D) --dialect linalg-on-tensors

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
