#!/bin/sh
# upper_case.sh PROGRAM: its output must be that of tr, for text of any length.
set -eu
program=$1

expect() {
    actual=$("$program" "$@")
    expected=$(printf '%s' "$*" | LC_ALL=C tr a-z A-Z)
    [ "$actual" = "$expected" ] || { echo "wrong for ${#expected} characters: $actual"; exit 1; }
}

long=$(seq -f 'größe %g: żółw' 4000)
expect
expect Hello, 'wörld `az{` 世界' 🙂
expect "$(printf '%0255dz' 0)"
expect "$(printf 'not utf-8: \377\303')"
expect "$long" "$long" "$long"
