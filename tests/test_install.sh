#!/bin/sh
# test_install.sh BUILD SOURCE [MPICC]: installs, moves the installation, and uses it as a stranger would.
set -eu
build=$1
examples=$2/examples
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

cmake --install "$build" --prefix "$folder/first" >/dev/null
mv first moved
library=$(find "$folder/moved" -name libambi.so)

echo "The command finds its library."
moved/bin/ambi solve poisson2d:8

echo "It has a man page, and completion."
grep -q '^.SS ambi solve MATRIX' moved/share/man/man1/ambi.1
bash -c '. moved/share/bash-completion/completions/ambi && complete -p ambi'

echo "The manual's links lead to files that are installed."
for page in moved/share/doc/ambi/*.md moved/share/doc/ambi/docs/*.md; do
    for link in $(grep -o '](\.*[A-Za-z/][A-Za-z0-9_./-]*[#)]' "$page" | tr -d ']()#'); do
        ls -d "$(dirname "$page")/$link" >/dev/null
    done
done

echo "It finds the headers and the runtime of whole programs."
AMBI_CACHE_MB=0 moved/bin/ambi run --check "$2/tests/programs/half_precision.cu"

echo "Only ambi_* is exported, with a version, and nothing of CUDA's or MPI's is needed to load it."
nm -D --defined-only "$library" >symbols
grep -q ' ambi_solve@@AMBI_0$' symbols
test -z "$(grep -v -e ' ambi_[a-z0-9_]*@@AMBI_0$' -e ' AMBI_0$' symbols)"
test -z "$(objdump -p "$library" | grep -e 'NEEDED.*libcu' -e 'NEEDED.*libnv')"
test -z "$(objdump -p "$library" moved/bin/ambi | grep 'NEEDED.*mpi')"
test "$(wc -c <"$(readlink -f "$library")")" -lt 20000000

echo "Each header stands alone, in C and in C++."
for header in moved/include/ambi/*.h; do
    test "$header" != moved/include/ambi/mpi.h || continue
    cc -std=c11 -Wall -Werror -Imoved/include -fsyntax-only -x c "$header"
    c++ -Wall -Werror -Imoved/include -fsyntax-only -x c++ "$header"
done

echo "pkg-config builds the example."
flags=$(PKG_CONFIG_PATH="$(dirname "$library")/pkgconfig" pkg-config --cflags --libs ambi)
cc -std=c11 "$examples/solve.c" $flags -o by-pkg-config
./by-pkg-config

echo "AMBI_LAUNCH is strict C11, and C++."
for compiler in "cc -std=c11" "c++ -std=c++11 -x c++"; do
    $compiler -pedantic -Wall -Wextra -Werror "$examples/matrix_add.c" $flags -o launcher
    ./launcher
done

echo "find_package builds the example that embeds its kernel."
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.20)
project(stranger C)
find_package(ambi 0.1 REQUIRED)
add_executable(by-cmake "$examples/heat.c")
ambi_add_kernels(by-cmake NAME heat_kernels SOURCES "$examples/heat.cu")
target_link_libraries(by-cmake ambi::ambi m)
add_executable(with-cudart counts.c)
target_link_libraries(with-cudart ambi::cudart)
END
cat >counts.c <<END
#include <cuda_runtime.h>
int main(void) { int count = 0; return cudaGetDeviceCount(&count) != cudaSuccess || count != 1; }
END
cmake -S . -B out -G Ninja -DCMAKE_PREFIX_PATH="$folder/moved" >/dev/null
cmake --build out >/dev/null
AMBI_CXX=no-compiler out/by-cmake
out/with-cudart

if [ -z "${3:-}" ]; then
    echo "skipped: libambi_mpi, since ambi was built without MPI"
    exit 0
fi
echo "The sibling finds its libraries, and pkg-config and find_package build the example for MPI."
moved/bin/ambi-mpi solve poisson2d:8
flags=$(PKG_CONFIG_PATH="$(dirname "$library")/pkgconfig" pkg-config --cflags --libs ambi-mpi)
"$3" -std=c11 -Wall -Werror "$examples/convection.c" $flags -lm -o convection
./convection 8
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.20)
project(stranger C)
find_package(ambi 0.1 REQUIRED COMPONENTS mpi)
add_executable(convection "$examples/convection.c")
target_link_libraries(convection ambi::mpi m)
END
cmake -S . -B out-mpi -G Ninja -DCMAKE_PREFIX_PATH="$folder/moved" -DMPI_C_COMPILER="$3" >/dev/null
cmake --build out-mpi >/dev/null
out-mpi/convection 8
