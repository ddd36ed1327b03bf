#!/usr/bin/env bash
# Builds one long run with many compilers for many CPUs, and fails unless each reaches the pinned hash.
#
#   ./run portability            all of them, and the N64 figures    ./run portability --quick   those that CI runs
#   ./run portability NAME ...   only these                          ./run portability --pin     pin today's hash
#
# The ROM of `n64` takes minutes to emulate. That of `n64-brief` runs a part, and must agree with this machine.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/scripts/setup.sh"
tests=$root/tests/portability
work=$root/build/portability

quick=(gcc-O0 gcc-scalar clang-sse2)
all=("${quick[@]}" gcc-O3 gcc-avx2 gcc-no-flags gcc-flushed clang-O0 clang-O3 clang-no-flags
  aarch64 aarch64-no-flags mips wasm windows n64)
exact=(-ffp-contract=off -fno-tree-slp-vectorize -fno-math-errno -DAMBLE_FLOAT_FLAGS_SET)

# Sets how one build is made and run: `compile`, `link` and `start`, and the `kernel` that it must report, if any.
describe() {
  local packages=(g++)
  link=() start=() kernel=""
  case $1 in
  gcc-O0 | gcc-O3) compile=(g++ "-${1#gcc-}" "${exact[@]}") ;;
  gcc-scalar) compile=(g++ -O2 "${exact[@]}" -DAMBLE_NO_SIMD) kernel=scalar ;;
  gcc-avx2) compile=(g++ -O2 "${exact[@]}" -march=haswell) kernel=AVX2 ;;
  gcc-no-flags) compile=(g++ -O2 -march=haswell) ;;
  gcc-flushed) compile=(g++ -O1 "${exact[@]}") link=(-ffast-math) ;; # linked so, a program flushes denormals
  clang-O0 | clang-O3) compile=(clang++ "-${1#clang-}" "${exact[@]}") ;;
  clang-sse2) compile=(clang++ -O2 "${exact[@]}" -DAMBLE_NO_AVX2) ;;
  clang-no-flags) compile=(clang++ -O2 -march=haswell) ;;
  aarch64) compile=(aarch64-linux-gnu-g++ -O2 "${exact[@]}") ;;
  aarch64-no-flags) compile=(aarch64-linux-gnu-g++ -O2) ;;
  mips | n64 | n64-brief) compile=(mips-linux-gnu-g++ -O2 "${exact[@]}") ;;
  wasm) compile=(em++ -O2 "${exact[@]}") link=(-O1 -sSTACK_SIZE=1MB) start=(node) ;;
  windows) compile=(x86_64-w64-mingw32-g++-posix -O2 "${exact[@]}") link=(-static) start=(wine) kernel=SSE2 ;;
  *) say "there is no build called '$1'; there are: ${all[*]} n64-brief" && exit 2 ;;
  esac
  case $1 in
  clang-*) packages+=(clang) ;;
  aarch64*) packages+=(g++-aarch64-linux-gnu qemu-user) link=(-static) start=(qemu-aarch64) kernel=NEON ;;
  mips | n64*) packages+=(g++-mips-linux-gnu qemu-user) link=(-static) start=(qemu-mips) ;;
  windows) packages+=(g++-mingw-w64-x86-64-posix wine wine64) ;;
  wasm) has em++ || conda_install emscripten emscripten || say "Emscripten needs micromamba, mamba or conda" ;;
  esac
  [[ $1 != n64* ]] || packages+=(mupen64plus-ui-console)
  [ "$1" != clang-sse2 ] || [ "$(uname -m)" != x86_64 ] || kernel=SSE2
  if [[ ${compile[*]} == *haswell* ]] && ! grep -qw avx2 /proc/cpuinfo; then
    packages+=(qemu-user) start=(qemu-x86_64 -cpu max)
  fi
  install_packages "${packages[@]}"
}

# compile_to OBJECT SOURCE FLAG...
compile_to() { "${compile[@]}" -std=c++17 -fno-exceptions -I"$root/include" -c "$2" -o "$1" "${@:3}"; }

# make_program NAME SOURCE: sets `program`. The library is compiled as one file, which is three times as quick.
make_program() {
  program=$work/$1.exe
  [ "$1" != wasm ] || program=$work/$1.js
  compile_to "$work/$1-amble.o" "$work/amble.cpp" && compile_to "$work/$1.o" "$tests/$2" &&
    "${compile[0]}" "$work/$1.o" "$work/$1-amble.o" "${link[@]}" -o "$program"
}

# Sets `hash`, or fails.
run_build() {
  local used
  make_program "$1" long_run.cpp || return 1
  read -r hash used < <("${start[@]}" "$program" 2>"$work/$1.log" | tr -d '\r') || { cat "$work/$1.log" && return 1; }
  [ "$1" != windows ] || wineserver -w
  printf '%-17s %s  %-7s' "$1" "$hash" "$used"
  [ -z "$kernel" ] || [ "$used" = "$kernel" ]
}

check_build() {
  run_build "$1" && [ "$hash" = "$(cat "$tests/pinned_hash.txt")" ] && echo same && return 0
  echo "FAILED: $1"
  return 1
}

# Makes `hash` the pinned one. If it is not the last revision's, it starts a new revision.
pin() {
  local revision last
  read -r revision last < <(tail -n 1 "$tests/revisions.txt")
  if [ "$hash" != "$last" ]; then
    revision=$((revision + 1))
    echo "$revision $hash" >>"$tests/revisions.txt"
  fi
  echo "$hash" >"$tests/pinned_hash.txt"
  local source=$root/src/support/version.cpp
  grep -q "simulation_revision() { return $revision; }" "$source" ||
    sed -i -E "s/(simulation_revision\(\) \{ return )[0-9]+/\1$revision/" "$source"
  echo "pinned, as revision $revision"
}

# The bytes of code and constants that a console's linker keeps for a game that calls the named C functions.
linked_bytes() {
  mips-linux-gnu-ld -r --gc-sections "${@/#/--require-defined=amble_}" "$work/o64.o" -o "$work/linked.o" &&
    mips-linux-gnu-size -A "$work/linked.o" | awk '/^\.(text|rodata|data)/ { sum += $2 } END { print sum }'
}

links_builder() {
  linked_bytes "$@" >/dev/null && [[ $(mips-linux-gnu-nm -C "$work/linked.o") =~ TriangleTree::build|build_solid_mesh ]]
}

# make_rom FLAG...: links the long run with the console's build of the library, and with nothing else.
make_rom() {
  local source objects=("$work/o64.o")
  for source in "$tests"/{long_run.cpp,n64/boot.S,n64/runtime.cpp,n64/start.cpp}; do
    objects+=("$work/rom-${source##*/}.o")
    compile_to "${objects[-1]}" "$source" "${console[@]}" -fno-builtin -Wa,-I"$root/tests" "$@" || return 1
  done
  mips-linux-gnu-ld -T "$tests/n64/rom.ld" --gc-sections "${objects[@]}" -o "$work/rom.elf" &&
    mips-linux-gnu-objcopy -O binary "$work/rom.elf" "$work/long_run.z64"
}

# run_rom SECONDS: prints what the ROM prints, until it ends or is silent for that long. The emulator never stops by
# itself, and ignores TERM. Left alone, it would open the machine's webcam, for a Game Boy camera.
run_rom() {
  local line patience=$1
  coproc SDL_VIDEODRIVER=dummy XDG_DATA_HOME=$work XDG_CACHE_HOME=$work exec setpriv --pdeathsig KILL stdbuf -oL \
    mupen64plus --emumode 1 --nospeedlimit --configdir "$work" --gfx dummy --audio dummy --input dummy --rsp dummy \
    --set 'Core[DisableExtraMem]=True' --set 'Core[GbCameraVideoCaptureBackend1]=dummy' "$work/long_run.z64" 2>&1
  while read -r -t "$patience" -u "${COPROC[0]}" line && [[ $line != *"IS64: the end"* ]]; do
    echo "$line" >&2
    [[ $line != *"IS64: "* ]] || echo "${line#*IS64: }"
  done
  kill -KILL "$COPROC_PID"
}

check_rom() {
  local used expected patience=300
  if [ "$1" = n64 ]; then
    patience=3600
    make_rom && read -r expected <"$tests/pinned_hash.txt"
  else
    g++ -std=c++17 "${exact[@]}" -DBRIEF_RUN -I"$root/include" "$work/amble.cpp" "$tests/long_run.cpp" \
      -o "$work/brief.exe" && make_rom -DBRIEF_RUN && read -r expected used < <("$work/brief.exe" 2>/dev/null)
  fi || return 1
  read -r hash used < <(run_rom "$patience" 2>"$work/rom.log" | tail -n 1)
  [ "$hash" = "$expected" ] || { cat "$work/rom.log" && echo "FAILED: $1 did not reach $expected" && return 1; }
  printf '%-17s %s  %-7ssame, from a ROM in mupen64plus\n' "$1" "$hash" "$used"
}

# The code is compiled for the console's CPU and ABI. qemu runs it as MIPS II, that CPU's 32-bit part, in Linux's ABI.
check_n64() {
  local code memory stack whole code_budget=$((96 * 1024))
  local console=(-march=vr4300 -mabi=o64 -mno-abicalls -G0 -I"$work/o64")
  local player=(world_create world_move_body player_{create,controls,character,update,view,figure}
    controls_set_{key,move_stick,look_stick} character_{place,state})
  local core=("${player[@]}" world_add)
  compile+=(-Os -DNDEBUG -DAMBLE_ONE_FILE -fno-rtti -ffunction-sections -fdata-sections -fno-pic)
  mkdir -p "$work/o64/gnu" && touch "$work/o64/gnu/stubs.h" # glibc has none for this ABI
  compile_to "$work/o64.o" "$work/amble.cpp" "${console[@]}" && check_rom "$1" || return 1
  code=$(linked_bytes "${core[@]}") || return 1
  mapfile -t whole < <(grep -ohP '\bamble_\K\w+(?=\()' "$root"/include/amble/c/*.h)
  echo "                  bytes of code and constants: $code for the core," \
    "$(linked_bytes "${player[@]}" world_load_baked) with a baked world instead," \
    "$(linked_bytes "${core[@]}" settings_set_number) with settings by key, $(linked_bytes "${whole[@]}") for all"
  links_builder "${core[@]}" && ! links_builder "${player[@]}" world_load_baked ||
    { echo "FAILED: n64 should link the tree's builder for a mesh, and not for a baked world" && return 1; }
  if [ -f "${N64_INST:-}/mips64-elf/include/t3d/t3d.h" ]; then # libdragon and Tiny3D are installed
    mips-linux-gnu-gcc -fsyntax-only -std=gnu2x -Werror=implicit-function-declaration -I"$root/include" \
      -isystem "$N64_INST/mips64-elf/include" "$root/examples/n64.c" || return 1
  fi
  compile+=(-march=mips2 -mtune=vr4300)
  make_program n64 small_machine.cpp || return 1
  qemu-mips "$program" >"$work/n64.log" || { echo "FAILED: n64 ran out of memory, or would have trapped" && return 1; }
  read -r memory stack <"$work/n64.log"
  echo "                  bytes of memory: $memory, and $stack of stack"
  qemu-mips -d in_asm,exec,nochain "$program" traced 2>&1 >/dev/null |
    awk -f "$tests/count_instructions.awk" || return 1
  [ "$code" -lt "$code_budget" ] || { echo "FAILED: n64 has over $code_budget bytes of code" && return 1; }
}

export PATH=$PATH:$root/.deps/emscripten/bin:/usr/games
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
mkdir -p "$work"
printf '#include "%s"\n' "$root"/src/*/*.cpp >"$work/amble.cpp"

case ${1:-} in
--pin)
  describe gcc-O0
  run_build gcc-O0
  pin
  exit
  ;;
--quick) set -- "${quick[@]}" ;;
"") set -- "${all[@]}" ;;
esac

failed=0
for name in "$@"; do
  describe "$name"
  if [[ $name == n64* ]]; then check_n64 "$name"; else check_build "$name"; fi || failed=$((failed + 1))
done
echo "$(($# - failed)) passed, $failed failed"
[ "$failed" -eq 0 ] || [[ $* == n64* ]] ||
  say "if all agree and you meant to change how things move, run: ./run portability --pin"
[ "$failed" -eq 0 ]
