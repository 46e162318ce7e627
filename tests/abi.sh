#!/bin/sh
# abi.sh CC LIBRARY [--write]: compares the library's interface with abi.xml, or rewrites that.
#
# abidiff is shown a pointer to each exported function, compiled from the public headers alone. So
# the library needs no debug information, and what lies behind a handle is free to change.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
if ! command -v abidiff >/dev/null || [ "$(uname -m)" != x86_64 ]; then
    echo "skipped: it needs abidiff, and the baseline is for x86-64"
    exit 77
fi

compiler=$1
printf '#include <ambi/%s.h>\n' ambi backend threads >"$folder/abi.c"
nm -D --defined-only "$2" | sed -n 's/.* T \(ambi_[a-z0-9_]*\).*/__typeof__(\1) *to_\1;/p' >>"$folder/abi.c"
cd "$folder"
cp -r "$here/../include" .

describe() {
    "$compiler" -g -shared -fPIC -Iinclude abi.c -o abi.so
    abidw --no-show-locs --no-corpus-path --no-comp-dir-path --no-elf-needed --type-id-style hash \
        --out-file abi.xml abi.so
}

describe
if [ "${3:-}" = --write ]; then
    cp abi.xml "$here/abi.xml"
fi
abidiff --no-added-syms "$here/abi.xml" abi.xml

echo "It would notice a changed member, and a changed constant."
for change in 's/int64_t done;/int32_t done;/' 's/AMBI_NORM_1 = 1/AMBI_NORM_1 = 7/'; do
    cp -r "$here/../include" .
    sed -i "$change" include/ambi/*.h
    describe
    if abidiff --no-added-syms "$here/abi.xml" abi.xml >/dev/null; then
        echo "abidiff missed $change"
        exit 1
    fi
done
