#!/bin/sh
# dub.sh COMPILER LIBRARY_FOLDER: dub builds and runs an example, in a copy of the folders.
set -eu
checkout=$(cd "$(dirname "$0")/../../.." && pwd)
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
for folder in bindings examples; do
    mkdir "$copy/$folder"
    cp -R "$checkout/$folder/d" "$copy/$folder"
done

cd "$copy/examples/d"
export HOME="$copy" PATH="$2/../bin:$PATH"
export LIBRARY_PATH="$2" LD_LIBRARY_PATH="$2${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
dub build --skip-registry=all --compiler="$1" --config=upper_case_cc
[ "$(./upper_case_cc built by dub)" = "BUILT BY DUB" ]
