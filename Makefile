# `cargo run` and `cargo test` need none of this. The other tools come from PyPI, pinned, into .tools/.

PYTHON ?= python3
export SAM_CLI_TELEMETRY := 0

tools = $(patsubst %,.tools/%/installed,$(1))
WITH_TOOLS := PATH="$(CURDIR)/.tools/cargo-lambda/bin:$$PATH"
SAM := $(WITH_TOOLS) .tools/sam/bin/sam
FUNCTIONS := $(basename $(notdir $(wildcard functions/src/bin/*.rs)))
ARM64 := $(if $(shell grep 'Architectures: .arm64' template.yaml),--arm64)

.PHONY: help up down logs test generate configure watch build deploy rehearse bench

help: ## List the targets
	@sed -n 's/^\([a-z]*\):.*## /\1:/p' Makefile | awk -F: '{ printf "%-10s %s\n", $$1, $$2 }'

up: ## Start Parlour in the background, on PORT (8080)
	@infra/scripts/background up

down: ## Stop it
	@infra/scripts/background down

logs: ## Follow its log
	@infra/scripts/background logs

test: ## Run the tests
	cargo test

generate: ## Write the OpenAPI document, the template's events and the watch router again
	UPDATE=1 cargo test --test contract _routes_generate

configure: $(call tools,cargo-lambda sam ministack schemathesis python-client bot lint) ## Install every tool now, rather than on first use

watch: ## Serve the Lambda binaries through cargo lambda watch, on PORT (9000)
	@infra/scripts/watch

# SAM builds one function at a time, and silently. After one parallel build of them all, it only has to copy them.
build: $(call tools,cargo-lambda sam) ## Build every function for AWS
	$(WITH_TOOLS) cargo lambda build --locked --release $(ARM64) $(addprefix --bin ,$(FUNCTIONS))
	$(SAM) build
	.tools/sam/bin/python infra/scripts/check_architecture.py .aws-sam/build/template.yaml

deploy: build ## Deploy to AWS, passing ARGS to sam deploy
	$(SAM) deploy $(ARGS)

rehearse: ## Deploy to an emulator and test that stack. BUILT=target/debug skips the release build
	@infra/scripts/rehearse $(ARGS)

bench: ## Run the benchmarks
	tests/bench/run

# One environment for each tool, because SAM and ministack pin different versions of the AWS SDK.
.tools/%/installed: infra/scripts/tools/%.txt
	@echo "Installing $* into $(@D)"
	@$(PYTHON) -m venv --clear $(@D)
	@$(@D)/bin/pip install --quiet --no-compile --disable-pip-version-check --requirement $<
	@touch $@
