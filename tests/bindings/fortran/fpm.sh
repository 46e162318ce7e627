#!/bin/sh
# fpm.sh PACKAGE INCLUDE LIB FC VERSION: fpm builds and runs an example that depends on the package.
set -eu
PATH="$PATH:${FPM_FOLDER:-}"
if ! command -v fpm >/dev/null; then
    echo "skipped: fpm is not installed; PyPI and conda-forge have it"
    exit 77
fi
examples=$(cd "$(dirname "$0")/../../../examples/fortran" && pwd)
for manifest in "$1/fpm.toml" "$1/mpi/fpm.toml"; do
    grep -qxF "version = \"$5\"" "$manifest" || { echo "$manifest is not of version $5"; exit 1; }
done

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
mkdir app
cp "$examples/kernel_then_solve.f90" app/main.f90
cp "$examples/load.cu" .
cp -R "$1" ambi
cat >fpm.toml <<'END'
name = "sag"

[dependencies]
ambi = { path = "ambi" }
END
FPM_FC="$4" FPM_CFLAGS="-I$2" FPM_LDFLAGS="-L$3 -Wl,-rpath,$3" fpm run
