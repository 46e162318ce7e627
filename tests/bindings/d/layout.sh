#!/bin/sh
# layout.sh PROGRAM C++ INCLUDE [LIBRARY]: compiles what layout.d prints against the headers. The
# binding must also declare each function that LIBRARY exports, but those that kernels call, which
# ambi.threads has.
set -eu
conditions=$("$1")
printf '%s\n' "$conditions" | "$2" -std=c++17 -w -fsyntax-only -I "$3" -x c++ -
for kind in alignof offsetof codes; do
    printf '%s: ' $kind
    printf '%s\n' "$conditions" | grep -c "^static_assert(.*$kind("
done

[ $# -gt 3 ] || exit 0
exported=$(nm -D --defined-only "$4" | sed -n 's/.* T \([a-z0-9_]*\).*/\1/p')
[ -n "$exported" ]
for name in $exported; do
    grep -q "[ *]$name(" "$3/ambi/threads.h" && continue
    case $conditions in
    *"(&$name)"*) ;;
    *) echo "$name is not declared"; exit 1 ;;
    esac
done
