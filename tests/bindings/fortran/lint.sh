#!/bin/sh
# lint.sh FORTITUDE: lints the bindings' Fortran. Fortitude cannot parse an #include within a type,
# so files *.F90 are linted as the compiler sees them, with their templates in place.
set -u
fortitude=$(realpath "$1")
cd "$(dirname "$0")/../../.." || exit
copies=$(mktemp -d)
trap 'rm -rf "$copies"' EXIT
failed=0

find bindings examples tests/bindings -name '*.F90' | while read -r file; do
    mkdir -p "$copies/$(dirname "$file")"
    cpp -traditional-cpp -P -undef -D__GFORTRAN__ "$file" -o "$copies/${file%.F90}.f90" || exit
done || failed=1
"$fortitude" check bindings examples tests/bindings || failed=1
"$fortitude" --config-file fortitude.toml check --line-length 132 --ignore use-all "$copies" || failed=1

if find bindings/fortran examples tests/bindings -name '*.F90' -o -name '*.inc' -o -name '*.def' |
    xargs grep -nE '^.{101}'; then
    echo "those lines have over 100 columns"
    failed=1
fi
exit $failed
