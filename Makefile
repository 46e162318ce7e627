# A thin front to CMake. CMAKE_FLAGS takes its options, such as -DAMBI_CUDA=OFF.

BUILD ?= build
PREFIX ?= /usr/local
CMAKE_FLAGS ?=
CTEST_FLAGS ?=
CTEST = ctest --test-dir $(BUILD) --output-on-failure --no-tests=error $(CTEST_FLAGS)

.PHONY: all configure run test test-gpu lint format install clean test-packages
.NOTPARALLEL:

all: configure
	@cmake --build $(BUILD) $(addprefix --target ,$(TARGETS))

configure:
	@scripts/install-packages build
	@cmake -S . -B $(BUILD) -G Ninja $(CMAKE_FLAGS)

run install: TARGETS = ambi_command

run: all
	$(BUILD)/bin/ambi solve poisson3d:64

test-packages:
	@scripts/install-packages build test mpi

# SLOW=1 adds the tests that are labelled slow.
test: test-packages all
	$(CTEST) $(if $(SLOW),,--label-exclude slow)

test-gpu: test-packages all
	AMBI_REQUIRE_DEVICE=1 $(CTEST) --label-regex cuda

lint: test-packages configure
	@scripts/install-packages lint
	@cmake --build $(BUILD) --target ambi_program_headers
	scripts/lint $(BUILD)

format: test-packages
	@scripts/install-packages lint
	scripts/lint $(BUILD) --fix

install: all
	cmake --install $(BUILD) --prefix "$(PREFIX)"

clean:
	rm -rf $(BUILD)
