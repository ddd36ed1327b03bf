"""Generates the models and textures of examples/n64."""

import argparse
from pathlib import Path

from kit import glb
from n64 import backdrop, level, small_fox, textures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write them")
    folder = parser.parse_args().folder

    files = {"level.glb": glb.encode(level.build()), "fox.glb": glb.encode(small_fox.build()),
             "backdrop.glb": glb.encode(backdrop.build()),
             "dabs.png": textures.png(textures.dabs), "ripples.png": textures.png(textures.ripples)}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (folder / name).write_bytes(data)
    except OSError as error:
        parser.exit(2, f"{error.filename}: {error.strerror}\n")


if __name__ == "__main__":
    main()
