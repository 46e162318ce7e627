#!/bin/sh
# Builds and runs the examples in the working folder, against the installation in $1 alone.
set -eu

cp "$(dirname "$0")"/../../../examples/ada/*.* .
export XDG_CACHE_HOME="$PWD/cache"

GPR_PROJECT_PATH="$1/share/gpr" gprbuild -p -q -P examples.gpr
./vector_add
./heated_rod
