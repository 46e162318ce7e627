#!/bin/sh
# installed.sh PREFIX: builds and runs the Fortran examples against an installation, in the working
# folder: with pkg-config, with CMake, and with fpm if that is there.
set -eu
prefix=$(cd "$1" && pwd)
cp "$(dirname "$0")"/../../../examples/fortran/* .
PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name ambi-fortran.pc | head -n 1)")
export PKG_CONFIG_PATH

# shellcheck disable=SC2046
gfortran kernel_then_solve.f90 $(pkg-config --cflags --libs ambi-fortran) -o sag
./sag

cmake -S . -B by-cmake -DCMAKE_PREFIX_PATH="$prefix"
cmake --build by-cmake
by-cmake/kernel_then_solve

if pkg-config --exists ambi-fortran-mpi; then
    # shellcheck disable=SC2046
    mpifort processes.f90 $(pkg-config --cflags --libs ambi-fortran-mpi) -o processes
    export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
    ./processes
    by-cmake/processes
fi

if command -v fpm >/dev/null; then
    mkdir app
    cp kernel_then_solve.f90 app/main.f90
    ln -s "$prefix/share/ambi/fortran" ambi
    printf 'name = "sag"\n[dependencies]\nambi = { path = "ambi" }\n' >fpm.toml
    FPM_CFLAGS=$(pkg-config --cflags ambi) FPM_LDFLAGS=$(pkg-config --libs ambi) fpm run
    if pkg-config --exists ambi-fortran-mpi; then
        cp processes.f90 app/main.f90
        printf 'ambi-mpi = { path = "ambi/mpi" }\n[build]\nexternal-modules = ["mpi_f08"]\n' >>fpm.toml
        export FPM_FC=mpifort
        FPM_CFLAGS=$(pkg-config --cflags ambi) FPM_LDFLAGS=$(pkg-config --libs ambi) fpm run
    fi
else
    echo "fpm is not installed, so it was not tried"
fi
