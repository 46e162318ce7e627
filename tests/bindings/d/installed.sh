#!/bin/sh
# installed.sh PREFIX: builds and runs the heat example in the working folder, as a user would.
set -eu
prefix=$(cd "$1" && pwd)
mkdir source
cp "$(dirname "$0")/../../../examples/d/heat.d" source/
cat >dub.sdl <<EOF
name "heat"
targetType "executable"
dependency "ambi" path="$prefix/share/ambi/d"
EOF

PKG_CONFIG_PATH=$(dirname "$(find "$prefix"/lib* -name ambi.pc | head -n 1)")
export PKG_CONFIG_PATH
HOME=$PWD dub build --skip-registry=all --compiler=ldc2
./heat
