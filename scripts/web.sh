#!/usr/bin/env bash
# Builds, serves and tests what is in web/: the npm package amble3d, and the playground page.
#
#   ./run web [VITE ARGS]   serve the page                     ./run web build   build the package into web/dist
#   ./run web site [DIR]    build the page as a static site    ./run web pack    and make its tarball in build/web
#   ./run web test [FILES]  run the tests                      ./run web lint    check the format, lints and types
#   ./run web bench         race the package against Jolt and Rapier
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/scripts/setup.sh"
caller=$PWD
work=$root/build/web
exact=(-ffp-contract=off -fno-math-errno -DAMBLE_FLOAT_FLAGS_SET -I"$root/include")
library=(-std=c++17 -fno-exceptions -fno-rtti -DNDEBUG "${exact[@]}")
simd=(-msimd128 -msse2) # the SSE2 kernel builds unchanged
# What a character's ordinary tick runs is compiled for speed. The rest is compiled for size, which saves a third of the download.
hot_sources='/src/(math/|crowd/|collision/(kernel|nearby|shape_buffer)|mover/(fall|footing|mover|travel|walk)'
hot_sources+='|world/(triangle_tree|mesh_shape|mesh_world)'
hot_sources+='|character/(bounds|character|contacts|gait|move_character|on_foot|steer|surroundings))'
# Every module is linked alike. conda-forge's Emscripten links only at -O1 or less, so wasm-opt is run afterwards.
link=(-O1 -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2MB -sSTACK_SIZE=1MB -sFILESYSTEM=0)

# unless_done OUTPUT STEP INPUT...: runs the function STEP, unless it has made OUTPUT from these same files before.
unless_done() {
  local output=$1 step=$2 stamp=$work/$2.sum sum
  sum=$({ declare -f "$step" && declare -p library simd link hot_sources && find "${@:3}" -type f -print0 | sort -z | xargs -0 cksum; } | cksum)
  [ ! -e "$output" ] || [ "$sum" != "$(cat "$stamp" 2>/dev/null)" ] || return 0
  rm -f "$stamp"
  say "${step//_/ }"
  "$step" >&2
  echo "$sum" >"$stamp"
}

install_npm_packages() { npm ci --ignore-scripts --loglevel=error; }
install_rivals() { npm ci --ignore-scripts --loglevel=error --prefix bench/rivals; }

install_tools() {
  has emcc || conda_install emscripten emscripten=4.0.9 || {
    say "this needs Emscripten on PATH, or micromamba, mamba or conda to install it"
    return 1
  }
  has npm || { say "this needs Node.js 20.19 or later, with npm" && return 1; }
  install_packages python3
  unless_done node_modules install_npm_packages package-lock.json
}

compile_library() {
  local compile=(em++ "${library[@]}" "${simd[@]}" -fno-slp-vectorize -c)
  printf '#include "%s"\n' "$root"/src/*/*.cpp | grep -E "$hot_sources" >"$work/hot.cpp"
  printf '#include "%s"\n' "$root"/src/*/*.cpp | grep -vE "$hot_sources" >"$work/cold.cpp"
  "${compile[@]}" -Oz "$work/cold.cpp" -o "$work/cold.o" &
  "${compile[@]}" -Os -U__OPTIMIZE_SIZE__ "$work/hot.cpp" -o "$work/hot.o" # so that math/hints.hpp inlines
  wait $!
  em++ -r "$work"/{hot,cold}.o -o "$work/amble.o"
}

optimise() { wasm-opt -Oz --low-memory-unused --strip-debug --strip-producers "$1" -o "$1"; }

# list_exports NAME [GREP OPTION...]: a module exports the functions that the package calls, and so holds no others.
list_exports() {
  { grep -ohP "${@:2}" '\bc\.\Kamble_\w+' src/*.ts && printf 'malloc\nfree\n'; } | sort -u | sed 's/^/_/' >"$work/$1.exports"
}

link_modules() {
  local name
  emcc -O2 -I"$root/include" -c native/callbacks.c -o "$work/callbacks.o"
  for name in amble amble-core; do
    em++ "${link[@]}" --no-entry -sMALLOC=emmalloc -sEXPORTED_FUNCTIONS=@"$work/$name.exports" \
      "$work"/{amble,callbacks}.o -o "$work/$name.wasm"
    optimise "$work/$name.wasm"
  done
}

generate_bindings() { python3 scripts/generate.py; }

bundle_package() {
  rm -rf dist
  rolldown --config >/dev/null
  tsc -p tsconfig.build.json
  install -m 644 "$work"/amble{,-core}.wasm dist/
  cp "$root/LICENSE" .
}

build_package() {
  install_tools
  unless_done "$work/amble.o" compile_library "$root/src" "$root/include"
  list_exports amble
  list_exports amble-core --exclude={animator,crowd,director,limbs,shot-tick,shots}.ts
  unless_done "$work/amble.wasm" link_modules "$work"/{amble.o,*.exports} native/callbacks.c
  unless_done src/generated generate_bindings "$root"/{include,src/settings} native/callbacks.c scripts package.json
  unless_done dist bundle_package src "$work"/amble{,-core}.wasm rolldown.config.js tsconfig*.json
}

build_with_rivals() {
  build_package
  unless_done bench/rivals/node_modules install_rivals bench/rivals/package-lock.json
}

lint() {
  build_with_rivals # for their types
  prettier --check --log-level warn .
  eslint --max-warnings 0 &
  tsc
  tidy_playground
  wait $!
}

# run_tests [FILE...]
run_tests() {
  local files
  install_packages chromium draco
  if [ $# -gt 0 ]; then
    mapfile -t files < <(cd "$caller" && realpath -e "$@")
    [ ${#files[@]} -eq $# ]
  else
    mapfile -t files < <(find test -name '*.test.ts' | sort)
  fi
  if [[ $# -eq 0 || ${files[*]} == *test/page/* ]]; then build_site "$work/site"; else build_package; fi
  node --import tsx --test --test-reporter spec --test-concurrency "$(core_count)" "${files[@]}"
}

source "$root/web/playground/build.sh"

word=${1:-serve}
case $word in -*) word=serve ;; *) [ $# -eq 0 ] || shift ;; esac
export PATH=$root/web/node_modules/.bin:$PATH:$root/.deps/emscripten/bin
mkdir -p "$work"
cd "$root/web"

case $word in
build) build_package ;;
serve)
  build_playground
  exec vite playground "$@"
  ;;
site) build_site "$(cd "$caller" && realpath -m "${1:-$work/site}")" ;;
pack)
  build_package
  echo "$work/$(npm pack --loglevel=error --pack-destination "$work")"
  ;;
lint) lint ;;
test) run_tests "$@" ;;
bench)
  build_with_rivals
  exec node --import tsx bench/race.ts "$@"
  ;;
*) say "there is no ./run web $word; there are: serve, build, site, pack, test, lint and bench" && exit 2 ;;
esac
