#!/usr/bin/env bash
# Makes the pictures in docs/images by playing the scripts beside this one. Needs no display.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/scripts/setup.sh"

install_packages ffmpeg gifsicle
build amble_cli

images=$root/docs/images
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT
mkdir -p "$images"

play() { "$root/build/amble" play "$@"; }
convert() { ffmpeg -loglevel error -y "$@"; }

say "drawing island.jpg and tuning.jpg"
play island --input "$root/scripts/pictures/leap.csv" --frames 84 --quality high --size 1600x900 \
  --screenshot "$frames/island.png"
play gym --input "$root/scripts/pictures/tuning.csv" --frames 125 --quality high \
  --show hud,panel,stick,capsule,contacts,arc --screenshot "$frames/tuning.png"
for name in island tuning; do
  convert -i "$frames/$name.png" -pix_fmt yuvj444p -q:v 3 "$images/$name.jpg"
done

# Every fourth frame, which is 15 a second: with the camera moving, that is what fits in 3 MB.
say "drawing play.gif"
play island --input "$root/scripts/pictures/tour.csv" --frames 440 --every 4 --show none --quality medium --size 960x540 \
  --screenshot "$frames/tour.png"
convert -framerate 15 -pattern_type glob -i "$frames/tour-*.png" \
  -vf 'scale=512:-1:flags=area,split[a][b];[a]palettegen[colors];[b][colors]paletteuse=dither=none' "$frames/tour.gif"
gifsicle --optimize=3 --lossy=70 "$frames/tour.gif" --output "$images/play.gif"
