# shellcheck shell=bash disable=SC2034,SC2154
# Installing and building, shared by ./run and the other scripts. They set `root` to the checkout and source this.
# All of it prints to standard error, so that the tool's own output can be piped.

tool_packages=(
  g++ cmake ninja-build pkg-config python3
  libsdl2-dev libepoxy-dev libimgui-dev libgl1 libegl1 libgl1-mesa-dri fonts-inter
  libglm-dev libfmt-dev libcli11-dev libtomlplusplus-dev nlohmann-json3-dev
  libcsv-dev libunistring-dev rapidjson-dev
  libdraco-dev draco libmeshoptimizer-dev libwebp-dev libstb-dev
  libbullet-dev librecast-dev libgtest-dev
)
test_packages=(xvfb xauth xdotool x11-xkb-utils git chromium chromium-driver python3-selenium)

say() { printf 'amble: %s\n' "$*" >&2; }

core_count() { getconf _NPROCESSORS_ONLN; }

has() { command -v "$1" >/dev/null; }

# Installs those of the named Debian packages that are missing. On other systems it does nothing: CMake finds out.
install_packages() {
  has dpkg-query && has apt-get || return 0
  local installed missing=() package as_root=()
  installed=$(dpkg-query --show --showformat='${db:Status-Abbrev}${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'?i?"$package"$'\n'* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  if [ "$(id -u)" -eq 0 ]; then
    say "installing ${missing[*]}"
  elif has sudo; then
    say "using sudo to install ${missing[*]}"
    as_root=(sudo)
  else
    say "there is no sudo here. As root, run: apt-get install ${missing[*]}"
    return 1
  fi
  "${as_root[@]}" apt-get update -qq >&2 || say "could not refresh the package lists; trying the ones at hand"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Installs conda-forge packages into .deps/NAME. Fails if there is nothing to do it with.
conda_install() {
  local folder=$root/.deps/$1 conda
  shift
  [ ! -d "$folder/conda-meta" ] || return 0
  for conda in micromamba mamba conda; do
    has "$conda" || continue
    say "installing $* from conda-forge into $folder"
    "$conda" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2 && return 0
    rm -rf "$folder"
  done
  return 1
}

# Jolt is optional. A failed install is remembered, so that every later run still starts at once.
install_jolt() {
  local failed=$root/.deps/jolt-failed
  [ ! -d "$root/.deps/jolt/conda-meta" ] && [ ! -e "$failed" ] || return 0
  has micromamba || has mamba || has conda || return 0
  if conda_install jolt jolt-physics=5.5; then
    rm -f "$root/build/build.ninja" # so that CMake looks again
  else
    mkdir -p "$root/.deps" && touch "$failed"
    say "Jolt could not be installed, so Bullet takes its place. To try again, remove $failed"
  fi
}

# Names what a system without Debian's packages lacks, as far as that can be told.
name_what_is_missing() {
  local missing=() program library
  for program in c++ cmake ninja pkg-config python3; do
    has "$program" || missing+=("$program")
  done
  for library in sdl2 epoxy imgui glm fmt CLI11 tomlplusplus nlohmann_json RapidJSON draco libwebp stb bullet gtest; do
    ! has pkg-config || pkg-config --exists "$library" || missing+=("$library")
  done
  [ ${#missing[@]} -eq 0 ] || say "these seem to be missing: ${missing[*]}"
  say "the tool needs what Debian calls: ${tool_packages[*]}"
}

configure() {
  install_packages "${tool_packages[@]}"
  install_jolt
  [ ! -f "$root/build/build.ninja" ] || return 0
  cmake -S "$root" --preset default >&2 && return 0
  name_what_is_missing
  return 1
}

build() {
  configure
  (cd "$root/build" && ninja -j "$(core_count)" "$@" >&2)
}
