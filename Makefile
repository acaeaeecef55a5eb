BIN := .venv/bin
CATALOGUES := companion/words/catalogues
FOLDER := dist/pocket
IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
# A Mac's own python3 is too old, so look for a newer one beside it.
PYTHON ?= $(shell for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do \
	$$name $(IS_NEW_ENOUGH) && echo $$name && exit; done; echo python3)

.PHONY: run test check bench words pocket

run: .venv/installed
	$(BIN)/python app.py $(ARGS)

pocket: .venv/installed
	$(BIN)/python -m companion pocket $(FOLDER)

test: .venv/installed-dev
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-bench
	$(BIN)/python -m benchmarks $(ARGS)

words: .venv/installed-dev
	$(BIN)/pybabel -q extract -F babel.cfg --project "Card Table Companion" --add-comments Translators: \
		--add-location file -o $(CATALOGUES)/messages.pot companion templates static/js static/pocket
	for file in $(CATALOGUES)/*.po; do \
		$(BIN)/pybabel -q update -i $(CATALOGUES)/messages.pot -o $$file -l $$(basename $$file .po) \
			--no-wrap --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date || exit; done

# An environment that is half made, or whose Python is too old or gone, is made afresh.
ifneq ($(shell test -f .venv/installed && $(BIN)/python $(IS_NEW_ENOUGH) && echo usable),usable)
.PHONY: environment
.venv/installed: environment
environment:
	@$(PYTHON) $(IS_NEW_ENOUGH) || { \
		echo "Card Table Companion needs Python 3.11 or newer, but $(PYTHON) is $$($(PYTHON) -V 2>/dev/null || echo missing)."; \
		echo "Install one from https://www.python.org/downloads/ and try again, or name one: make run PYTHON=python3.13"; \
		exit 1; } >&2
	@$(BIN)/python $(IS_NEW_ENOUGH) && $(BIN)/python -m pip -V >/dev/null 2>&1 || $(PYTHON) -m venv --clear .venv
endif

.venv/installed: requirements.txt
	$(BIN)/python -m pip install -q -r requirements.txt
	touch $@

.venv/installed-%: .venv/installed requirements/%.txt requirements/postgres.txt
	$(BIN)/python -m pip install -q -r requirements/$*.txt -r requirements/postgres.txt
	touch $@
