#!/bin/sh
# cuda_binding.sh OUT LDC C++ HEADERS RUNTIME_LIBRARIES AMBI_LIBRARIES GENERATOR...
# Binds a CUDA runtime, checks the binding against its headers, and has dub build cuda_calls.d as
# OUT/calls. OUT/calls_on_cpu is the same binding over ambi's runtime, which needs no GPU.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
out=$1 ldc=$2 cxx=$3 headers=$4 runtime_libraries=$5 ambi_libraries=$6
shift 6
rm -rf "$out/d"
"$@" --only d --cuda "$headers" "$out"
cd "$out"

"$ldc" -w -de -d-version=Cuda -i -Id/source "$here/layout.d" -of=layout
sh "$here/layout.sh" ./layout "$cxx" "$headers"

cp "$here/cuda_calls.d" .
cat >dub.sdl <<EOF
name "calls"
targetType "executable"
mainSourceFile "cuda_calls.d"
dependency "cuda-runtime" path="d"
versions "MatchingHeaders"
dflags "-link-defaultlib-shared=false" "-defaultlib=druntime-ldc"
EOF
HOME=$out LIBRARY_PATH=$runtime_libraries LD_RUN_PATH=$runtime_libraries \
    dub build --skip-registry=all --compiler="$ldc"

LIBRARY_PATH=$ambi_libraries LD_RUN_PATH=$ambi_libraries \
    "$ldc" -w -de -i -Id/source cuda_calls.d -L-lambi_cudart -of=calls_on_cpu
