# shellcheck shell=bash disable=SC2154
# Makes what the playground page loads, in playground/generated. scripts/web.sh sources this.

generated=$root/web/playground/generated

configure_playground() {
  install_packages cmake ninja-build libglm-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev libmeshoptimizer-dev
  emcmake cmake -S playground/module -B "$work/playground" -G Ninja -DAMBLE_OBJECT="$work/amble.o" >/dev/null
}

# The module's own C++. Debian's default clang-tidy is too old for Emscripten's headers.
tidy_playground() {
  install_packages clang-tidy-19
  configure_playground
  clang-tidy-19 --quiet -p "$work/playground" --config-file="$root/.clang-tidy" --header-filter=/web/playground/module/ \
    --extra-arg={--target=wasm32-unknown-emscripten,--sysroot="$(em-config CACHE)/sysroot",-iwithsysroot/include/compat} \
    "$work"/playground/CMakeFiles/playground.dir/Unity/*.cxx
}

compile_playground() {
  configure_playground
  ninja -C "$work/playground" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(core_count)}"
  cp "$work"/playground/playground.{js,wasm} "$generated"
  optimise "$generated/playground.wasm"
}

# Few hosts compress a model, and some take a name that ends in .gz for a header of theirs.
generate_models() {
  local model
  python3 -B "$root/art/make.py" "$work/models"
  rm "$work/models/enemy.glb"
  for model in "$work"/models/*.glb; do gzip -9 -n <"$model" >"$generated/$(basename "$model")z"; done
}

build_playground() {
  build_package
  mkdir -p "$generated"
  unless_done "$generated/archipelago.glbz" generate_models "$root/art"
  unless_done "$generated/playground.wasm" compile_playground playground/module "$work/amble.o" "$root"/{tool,adapters/toml}
}

# build_site [FOLDER]
build_site() {
  build_playground
  vite build playground --logLevel warn --emptyOutDir --outDir "${1:-$work/site}"
  say "the site is in ${1:-$work/site}"
}
