#!/usr/bin/env bash
# Builds, serves and tests what is in web/: the npm package amble3d, and the playground page.
#
#   ./run web [VITE ARGS]   serve the page                  ./run web build   build the package into web/dist
#   ./run web site [DIR]    build the page as a static site ./run web pack    and make its tarball in build/web
#   ./run web test [FILE]   run the tests                   ./run web check   lint it, check its types, and test it
#   ./run web bench         race it against Jolt and Rapier
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/scripts/setup.sh"
caller=$PWD
work=$root/build/web
exact=(-ffp-contract=off -fno-math-errno -DAMBLE_FLOAT_FLAGS_SET -I"$root/include")
library=(-std=c++17 -fno-exceptions -fno-rtti -DNDEBUG "${exact[@]}")
simd=(-msimd128 -msse2) # the SSE2 kernel builds unchanged
# Every module is linked alike. conda-forge's Emscripten links only at -O1 or less, so wasm-opt is run afterwards.
link=(-O1 -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2MB -sSTACK_SIZE=1MB -sFILESYSTEM=0)

# unless_done OUTPUT STEP INPUT...: runs the function STEP, unless it has made OUTPUT from these same files before.
unless_done() {
  local output=$1 step=$2 stamp=$work/$2.sum sum
  sum=$({ declare -f "$step" && declare -p library simd link && find "${@:3}" -type f -print0 | sort -z | xargs -0 cksum; } | cksum)
  [ ! -e "$output" ] || [ "$sum" != "$(cat "$stamp" 2>/dev/null)" ] || return 0
  rm -f "$stamp"
  say "${step//_/ }"
  "$step" >&2
  echo "$sum" >"$stamp"
}

install_npm_packages() { npm ci --ignore-scripts --loglevel=error; }
install_rivals() { npm ci --ignore-scripts --loglevel=error --prefix bench; }

install() {
  has emcc || conda_install emscripten emscripten=4.0.9 || {
    say "this needs Emscripten on PATH, or micromamba, mamba or conda to install it"
    return 1
  }
  has npm || { say "this needs Node.js 20.19 or later, with npm" && return 1; }
  install_packages python3
  unless_done node_modules install_npm_packages package-lock.json
}

compile_library() {
  printf '#include "%s"\n' "$root"/src/*/*.cpp >"$work/amble.cpp"
  em++ -O2 "${library[@]}" "${simd[@]}" -c "$work/amble.cpp" -o "$work/amble.o"
}

optimise() { wasm-opt -O2 --strip-debug --strip-producers "$1" -o "$1"; }

link_module() {
  emcc -O2 -I"$root/include" -c native/callbacks.c -o "$work/callbacks.o"
  em++ "${link[@]}" --no-entry -sEXPORTED_FUNCTIONS=@"$work/exports.txt" "$work"/{amble,callbacks}.o -o "$work/amble.wasm"
  optimise "$work/amble.wasm"
}

generate_bindings() { python3 scripts/generate.py; }

bundle_package() {
  rm -rf dist
  rolldown --config --log-level warn
  tsc -p tsconfig.build.json
  cp "$work/amble.wasm" dist/
  cp "$root/LICENSE" .
}

build_package() {
  install
  unless_done "$work/amble.o" compile_library "$root/src" "$root/include"
  # The module exports the functions that the package calls, and so holds no others.
  { grep -ohP '\bc\.\Kamble_\w+' src/*.ts && printf 'malloc\nfree\n'; } | sort -u | sed 's/^/_/' >"$work/exports.txt"
  unless_done "$work/amble.wasm" link_module "$work/amble.o" "$work/exports.txt" native/callbacks.c
  unless_done src/generated generate_bindings "$root/include" "$root/src/settings" native/callbacks.c scripts/generate.py
  unless_done dist bundle_package src "$work/amble.wasm" rolldown.config.js tsconfig*.json
}

word=${1:-serve}
case $word in -*) word=serve ;; *) [ $# -eq 0 ] || shift ;; esac
export PATH=$root/web/node_modules/.bin:$PATH:$root/.deps/emscripten/bin
mkdir -p "$work"
cd "$root/web"

case $word in
build) build_package ;;
serve) build_package && exec vite playground "$@" ;;
site) build_package && vite build playground --emptyOutDir --outDir "$(cd "$caller" && realpath -m "${1:-$work/site}")" ;;
*) say "there is no ./run web $word; there are: serve, build, site, pack, test, check and bench" && exit 2 ;;
esac
