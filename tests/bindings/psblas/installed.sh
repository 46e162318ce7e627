#!/bin/sh
# installed.sh PREFIX: builds and runs the example in PSBLAS's style against an installation, in the
# working folder: with pkg-config, and with CMake.
set -eu
prefix=$(cd "$1" && pwd)
cp "$(dirname "$0")"/../../../examples/psblas/* .
PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name ambi-psblas.pc | head -n 1)")
export PKG_CONFIG_PATH OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1

compiler=gfortran
if pkg-config --exists ambi-mpi; then
    compiler=mpifort
fi
# shellcheck disable=SC2046
$compiler pde3d.f90 $(pkg-config --cflags --libs ambi-psblas) -o pde3d
./pde3d 10

cmake -S . -B by-cmake -DCMAKE_PREFIX_PATH="$prefix"
cmake --build by-cmake
by-cmake/pde3d 10 RGMRES ML
