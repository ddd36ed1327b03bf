"""Two grey tiles, which the game lays over the land and the sea from above."""

import itertools
import math
import struct
import zlib
from collections.abc import Callable

from kit.maths import clamp, ease, lattice_value

SIZE = 64  # At a byte a texel, this fills the console's texture memory.


def cells(x: float, y: float, count: int) -> list[tuple[float, float]]:
    """Worley's noise, tiled: the distance to each nearby cell's point and that cell's own value, the nearest first."""
    x, y = x * count, y * count
    found = []
    for i, j in itertools.product(range(int(x) - 1, int(x) + 2), range(int(y) - 1, int(y) + 2)):
        aside, along, value = (lattice_value(i % count + 100 * part, j % count) for part in range(3))
        dx, dy = i + 0.5 + 0.4 * aside - x, j + 0.5 + 0.4 * along - y
        found.append((math.sqrt(dx * dx + dy * dy), value))
    return sorted(found)


def dabs(x: float, y: float) -> float:
    """Multiplies the land's paint."""
    return 0.93 + 0.04 * cells(x, y, 9)[0][1] + 0.03 * cells(x, y, 23)[0][1]


def ripples(x: float, y: float) -> float:
    """Is added to the sea's."""
    (nearest, _), (second, _) = cells(x, y, 4)[:2]
    return 0.26 * ease(0.16, 0, second - nearest)


def png(shade: Callable[[float, float], float]) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b"".join(b"\0" + bytes(round(255 * clamp(shade(x / SIZE, y / SIZE))) for x in range(SIZE))
                    for y in range(SIZE))
    grey_bytes = struct.pack(">IIBBBBB", SIZE, SIZE, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", grey_bytes) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
