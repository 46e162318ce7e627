# A thin front to CMake. CMAKE_FLAGS takes its options, such as -DAMBI_CUDA=OFF.

BUILD ?= build
PREFIX ?= /usr/local
CMAKE_FLAGS ?=
CTEST_FLAGS ?=
CTEST = ctest --test-dir $(BUILD) --output-on-failure --no-tests=error $(CTEST_FLAGS)

.PHONY: all configure run test test-gpu test-packages test-tools fuzz lint format bindings docs install deb clean
.NOTPARALLEL:

all: configure
	@cmake --build $(BUILD) $(addprefix --target ,$(TARGETS))

configure:
	@scripts/install-packages build
	@cmake -S . -B $(BUILD) -G Ninja $(CMAKE_FLAGS)

run docs: TARGETS = ambi_command
install deb: TARGETS = ambi_installed

run: all
	$(BUILD)/bin/ambi solve poisson3d:64

test-tools:
	@scripts/install-packages build test mpi

# SLOW=1 adds the tests that are labelled slow.
test: test-tools all
	$(CTEST) $(if $(SLOW),,--label-exclude slow)

test-gpu: test-tools all
	AMBI_REQUIRE_DEVICE=1 $(CTEST) --label-regex cuda

test-packages:
	@scripts/install-packages build test deb
	tests/packages/run $(ROUTES)

# A short seeded run; or FUZZ_SECONDS=N for each fuzzer.
fuzz:
	@scripts/install-packages build test fuzz
	python3 tests/bindings/python/with_packages.py $(BUILD) tests/fuzz/run.py $(BUILD)/fuzz $(FUZZ_SECONDS)

bindings: test-tools configure
	@cmake --build $(BUILD) --target ambi_bindings

docs: all
	scripts/generate-docs $(BUILD)

lint: test-tools configure
	@scripts/install-packages lint
	@cmake --build $(BUILD) --target ambi_program_headers
	scripts/lint $(BUILD)

format: test-tools
	@scripts/install-packages lint
	scripts/lint $(BUILD) --fix

install: all
	cmake --install $(BUILD) --prefix "$(PREFIX)"

deb: all
	@scripts/install-packages deb
	cpack --config $(BUILD)/CPackConfig.cmake

clean:
	rm -rf $(BUILD)
