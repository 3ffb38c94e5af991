VENV := .venv
BIN := $(VENV)/bin
PYTHON ?= python3
INSTALLED := $(VENV)/.installed

.PHONY: demo test test-long lint seeds clean

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: $(INSTALLED)
	$(BIN)/dbt build
	$(BIN)/python -m erp_medallion.demo

# `make test ONLY=tests/erps/sap` tests one folder, and `make test ONLY="tests/macros -k sap_date"` one macro.
test: $(INSTALLED) $(if $(ONLY),,lint)
	$(BIN)/pytest -m "not long" $(or $(ONLY),--numprocesses=2)

test-long: $(INSTALLED)
	$(BIN)/pytest -m long $(or $(ONLY),--numprocesses=2)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint --processes 2 --disable-progress-bar macros models tests

seeds: $(INSTALLED)
	$(BIN)/python -m erp_medallion.simulator.seeds

clean:
	rm -rf target logs warehouse.duckdb warehouse.duckdb.wal
