#!/bin/sh
# installed.sh PYTHON: uses the package that is installed for that interpreter, from the working
# folder. It needs NumPy alone.
set -eu

python=$1
command=$(dirname "$python")/ambi
cp "$(dirname "$0")"/../../../examples/python/heat.py .
unset PYTHONPATH LD_LIBRARY_PATH

AMBI_DEVICE=sim "$python" heat.py
"$python" - <<'END'
import pathlib, ambi
package = pathlib.Path(ambi.__file__).resolve().parent
maps = pathlib.Path("/proc/self/maps").read_text().splitlines()
loaded = {line.split(maxsplit=5)[5] for line in maps if "/libambi" in line}
assert loaded == {str(package / "lib/libambi.so.0")}, loaded
assert (package / "py.typed").exists()
END

"$command" solve poisson3d:8 --device cpu --json | grep -q '"converged": true'
cat > hello.cu <<'END'
#include <cstdio>
__global__ void hello() { printf("thread %d\n", threadIdx.x); }
int main()
{
    hello<<<1, 2>>>();
    return cudaDeviceSynchronize();
}
END
"$command" run hello.cu --device cpu | grep -q 'thread 1'
