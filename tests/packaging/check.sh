#!/usr/bin/env bash
# check.sh WAY BUILD [OPTION...]: builds and runs an example as a user's game, in an empty folder.
# BUILD is Amble's own build.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() { echo "$*" >&2 && exit 1; }
runs() { "$1" | grep 'seen from' || fail "$1 did not walk"; }

# links_only_what_it_uses CLOCK WALKER LIBRARY: the two programs were linked with that static library.
links_only_what_it_uses() {
  local bytes unused
  "$1" || fail "the clock is wrong"
  bytes=$(wc -c <"$1")
  echo "a game that calls only the clock is $bytes bytes"
  [ "$bytes" -lt 20000 ] || fail "that is too much"
  runs "$2"
  nm --demangle --defined-only "$2" >walker.symbols
  nm --demangle --defined-only "$3" >library.symbols
  for unused in 'amble::Crowd::' 'amble::encode(' 'amble::decode' 'amble::cast_ray(' 'amble::set_number(' ' T amble_' \
    'amble::tick_batch(' 'amble::BatchCache::' 'amble::update_animation(' 'amble::place_feet(' \
    'amble::Director::' 'amble::detail::Filming::' '_shot('; do
    grep -qF "$unused" library.symbols || fail "the library has no $unused to look for"
    ! grep -F "$unused" walker.symbols || fail "a game that only walks has linked $unused"
  done
}

# lean_cmake_games FOLDER LIBRARY: adds the two programs to a game that has been built.
lean_cmake_games() {
  cmake -B "$1" -S "$root/tests/packaging/game" -DLEAN_GAMES=ON
  cmake --build "$1"
  links_only_what_it_uses "$1/clock" "$1/walker" "$2"
}

# cmake_game LANGUAGE EXAMPLE OPTION...: unoptimised, which is the quickest to compile.
cmake_game() {
  cmake -S "$root/tests/packaging/game" -B "$2.build" -DLANGUAGE="$1" -DSOURCE="$root/examples/$2" -Werror=dev "${@:3}"
  cmake --build "$2.build"
  runs "$2.build/game"
}

# Sets `flags`.
pkg_config_game() {
  read -ra flags < <(PKG_CONFIG_PATH=$(dirname "$(find "$1" -name amble.pc)") pkg-config --cflags --libs amble)
  "$CC" -std=c99 "$root/examples/plain.c" "${flags[@]}" -o game
  LD_LIBRARY_PATH=$(dirname "$(find "$1" -name 'libamble.*' -print -quit)") runs ./game
}

nothing_else_was_probed_or_built() {
  ! grep -E '^[A-Za-z0-9_+]*(_DIR|_LIBRARY|_EXECUTABLE):.*PATH' "$1/CMakeCache.txt" | grep -vE '^(FETCHCONTENT|GIT)_' ||
    fail "it looked for other packages"
  [ "$(find "$1" -name 'lib*.a' -type f -o -name 'lib*.so*' -type f | wc -l)" -eq 1 ] || fail "it built more than Amble"
}

case $1 in
Installed)
  cmake --install "$build" --component library --prefix "$work/first" >/dev/null
  mv first moved
  cmake_game CXX ten_lines.cpp -DCMAKE_PREFIX_PATH="$work/moved"
  cmake_game C plain.c -DCMAKE_PREFIX_PATH="$work/moved"
  pkg_config_game "$work/moved"
  library=$(find moved -name libamble.a)
  if [ -n "$library" ]; then
    lean_cmake_games plain.c.build "$library"
    "$CXX" -std=c++17 -O2 "$root/tests/packaging/game/clock.cpp" "${flags[@]}" -o clock
    "$CXX" -std=c++17 "$root/examples/ten_lines.cpp" "${flags[@]}" -o walker
    links_only_what_it_uses ./clock ./walker "$library"
  fi
  if [ -e moved/include/amble/toml.h ]; then
    cmake_game C tuned.c -DCMAKE_PREFIX_PATH="$work/moved" -DPARTS=toml
  fi
  ;;
InstalledToolPlays)
  cmake --install "$build" --component tool --prefix "$work/first" >/dev/null
  mv first moved
  ! ldd moved/bin/* | grep -F -e "$build" -e "not found" || fail "the tool needs libraries that it left behind"
  moved/bin/amble play --frames 1 --size 320x180 --screenshot island.png
  [ -s island.png ] || fail "it drew nothing"
  ;;
Subdirectory)
  cmake_game C plain.c -DFOLDER="$root" -DCMAKE_CXX_FLAGS=-ffast-math
  nothing_else_was_probed_or_built plain.c.build
  cmake --install plain.c.build --prefix "$work/installed"
  [ ! -e installed ] || fail "it added itself to what the game installs"
  lean_cmake_games plain.c.build plain.c.build/amble/src/libamble.a
  ;;
PluginWithItsOwnLibraries)
  configure() { cmake -S "$root/tests/packaging/plugin" -B plugin -Werror=dev "$@"; }
  has_adapter() { cmake --build plugin --target help | grep -w amble_bullet >/dev/null; }
  configure -DBULLET=none -DAMBLE_INSTALL=ON "${@:3}"
  ! has_adapter || fail "it made an adapter for an engine that the game lacks"
  for bullet in own pkg-config; do
    configure -DBULLET=$bullet
    cmake --build plugin
    plugin/host
  done
  configure -DBULLET=none -DAMBLE_BULLET=ON
  has_adapter || fail "it made no adapter when it was asked to"
  ;;
FetchedAndShared)
  git init --quiet --initial-branch=main origin
  cp -r "$root"/{CMakeLists.txt,LICENSE,adapters,cmake,docs,examples,include,src} origin
  git -C origin add .
  git -C origin -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit --quiet -m Amble
  cmake_game CXX ten_lines.cpp -DURL="file://$work/origin" -DBUILD_SHARED_LIBS=ON -DAMBLE_INSTALL=ON
  nothing_else_was_probed_or_built ten_lines.cpp.build
  cmake --install ten_lines.cpp.build --prefix "$work/installed" >/dev/null
  pkg_config_game "$work/installed"
  nm --dynamic --defined-only --demangle "$(find installed -name libamble.so)" >symbols
  # The engines' adapters use `VolumeProbe`.
  ! grep -P ' amble::detail::(?!VolumeProbe)\w+::|Amble[A-Z]' symbols || fail "the shared library shows its insides"
  while read -r name; do # a header's inline code may call such a function
    grep -rqwF "$name" "$root/include" || fail "the shared library shows $name"
  done < <(grep -oP ' amble::detail::\K\w+' symbols)
  grep -q 'amble::Player::move()@@AMBLE_CXX_[0-9]' symbols || fail "the shared library's C++ is not tied to its release"
  for name in $(grep -ohE '\bamble_[a-z_]+\(' "$root"/include/amble/c/*.h | tr -d '('); do
    grep -q " $name@@AMBLE_C\$" symbols || fail "the shared library lacks $name"
  done
  ;;
OneCommand)
  "$CXX" -std=c++17 -ffp-contract=off -I"$root/include" "$root"/src/*/*.cpp "$root/examples/ten_lines.cpp" -o game
  runs ./game
  ;;
BesideX11AndWindows) # whose headers define these
  "$CXX" -std=c++17 -fsyntax-only -I"$root/include" -include limits -x c++ - <<'END'
#define Status int
#define Bool int
#define None 0L
#define Success 0
#define near
#define far
#define small char
#define interface struct
#define min(a, b) no
#define max(a, b) no
#include <amble/amble.h>
#include <amble/amble.hpp>
END
  ;;
FastMathIsRefused)
  for flag in -ffast-math -Ofast -ffinite-math-only; do
    ! "$CXX" -std=c++17 "$flag" -I"$root/include" -E "$root/src/mover/mover.cpp" >/dev/null 2>said ||
      fail "$flag passed"
    grep -e -fno-fast-math said
  done
  ;;
*) fail "there is no way called $1" ;;
esac
