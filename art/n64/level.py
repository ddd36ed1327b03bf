"""The islet as one marked-up level, which `amble bake` and Tiny3D's importer both read. Its light is in its paint."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from island import palette
from kit.color import MATTE, rgb
from kit.maths import ONE, Vec, X, Y, Z, around, ease, scatter
from kit.mesh import Mesh, Triangle, Vertex, join
from kit.scene import Node, Scene
from kit.shapes import box, ring, sleeve

from n64 import scenery, terrain
from n64.terrain import on_lawn

SUN = Vec(0.5, 0.8, 0.45).unit()  # examples/n64/scene.c lights the fox from here too.
SKYLIGHT, SUNLIGHT = rgb(0xADB2CE), Vec(0.8, 0.72, 0.48)
TILE = 11  # Metres. The game leaves out the tiles that are out of view.

TERRACE, PEAK = Vec(-3.5, 3.5, -10), Vec(-5, 6.1, -11.5)  # Each is too high to jump onto, but not to catch.
STACK, CAY = Vec(25.5, 2.6, -9.5), Vec(-22.5, 0.6, 22)
STUMPS = [Vec(4.6, 1.9, -7.2), Vec(3.2, 2.7, -9.6)]
PILLARS = [Vec(24.6, 1.3, -2.4), Vec(26, 1.9, -5.3)]
JETTY = Vec(14, 0.98, -1)
STARS = [on_lawn(2.5, -2.6), on_lawn(-9, 5), on_lawn(9, 10.5), TERRACE + Vec(3, 0, 2.6), PEAK + Vec(1.2, 0, 1.9),
         STACK, CAY + X * 1.2]


class Thing(NamedTuple):
    solid: Mesh
    loose: Mesh = Mesh()  # Is drawn, and stops nothing.
    shade: tuple[Vec, float] = (Y, 0)  # The ball that casts its shadow.

    def placed(self, place: Vec, size: float = 1) -> "Thing":
        yaw = 180 * scatter(place).x
        solid, loose = (mesh.scaled(ONE * size).placed(place, yaw) for mesh in (self.solid, self.loose))
        return Thing(solid, loose, (place + self.shade[0] * size, self.shade[1] * size))


def plants() -> Iterator[Thing]:
    for colors, x, z, size in ((palette.LEAVES, -6.5, -1.5, 1), (palette.BLOSSOM, 8.5, -7.5, 1.05),
                               (palette.AUTUMN, -12, 1.5, 0.9), (palette.LEAVES, -8.5, 9.3, 0.95)):
        yield Thing(scenery.trunk(3), scenery.crown(colors), (Y * 3.4, 1.9)).placed(on_lawn(x, z), size)
    for place, size in ((on_lawn(-11, -6.5), 1.1), (on_lawn(4.5, -12.5), 0.95), (TERRACE + Vec(3, 0, -2.2), 0.7)):
        yield Thing(scenery.trunk(2.4), scenery.needles(), (Y * 2.8, 1.6)).placed(place, size)
    for place in (Vec(13.5, 0.5, -9), Vec(-6.5, 0.5, 14.5), CAY + X * -0.8):
        yield Thing(scenery.palm_trunk(), scenery.fronds()).placed(place)
    for x, z in ((-4.2, -3.9), (1.2, -5.6), (11.5, 2), (-5, 9)):
        yield Thing(Mesh(), scenery.bush(), (Y * 0.3, 0.9)).placed(on_lawn(x, z))
    for bed, (x, z) in enumerate(((-3, 0.5), (3.5, 2), (-8, 6.5), (5.5, -5))):
        for number in range(5):
            near = around(137 * number + 40 * bed, 0.5 + 0.25 * number)
            petals = palette.PETALS[(bed + number % 2) % len(palette.PETALS)]
            yield Thing(Mesh(), scenery.flower(petals).moved(on_lawn(x + near.x, z + near.z)))


def landmarks() -> Iterator[Thing]:
    for top, radius, bottom, sides in ((TERRACE, 5.6, 0, 11), (PEAK, 3.1, TERRACE.y, 9), (STACK, 2.3, -2.5, 8),
                                       (CAY, 3, -2.5, 8), *((pillar, 1.15, -2.5, 6) for pillar in PILLARS)):
        yield Thing(scenery.crag(radius, bottom, top.y, sides).moved(top.at_height(0)))
    yield Thing(scenery.lighthouse().moved(PEAK + Vec(-0.6, 0, -0.6)))
    yield Thing(scenery.cottage().placed(on_lawn(8.5, 5), -115), shade=(on_lawn(8.5, 5) + Y * 1.6, 2.6))
    yield Thing(scenery.jetty(8).moved(JETTY))
    for top in STUMPS:
        foot = on_lawn(top.x, top.z)
        yield Thing(scenery.stump(top.y - foot.y).moved(foot), shade=(foot + Y * 0.5, 1))
    for place, radius in ((on_lawn(-5.5, 3), 0.8), (Vec(-16, 0.1, -6), 1.5), (Vec(9, 0.1, 15), 1.3)):
        yield Thing(scenery.boulder(radius)).placed(place)


def sunlit(mesh: Mesh, shades: list[tuple[Vec, float]]) -> Mesh:
    def sunshine(point: Vec) -> float:
        share = 1.0
        for centre, radius in shades:
            offset = centre - point
            if radius > 0 and offset.dot(SUN) > 0:
                share = min(share, ease(0.6 * radius, 1.35 * radius, offset.cross(SUN).length()))
        return share

    def lit(triangle: Triangle) -> Mesh:
        def color(vertex: Vertex) -> Vec:
            facing = (vertex.normal or triangle.normal()).dot(SUN)
            return vertex.color.times(SKYLIGHT + SUNLIGHT * (ease(-0.45, 1.25, facing) * sunshine(vertex.position)))

        return Mesh([triangle]) if triangle.material == palette.LAMP else Mesh([triangle]).painted(color)

    return join(map(lit, mesh.triangles))


def unlit(mesh: Mesh) -> Mesh:
    """With one normal and one material, corners of one colour are one vertex."""
    return mesh.changed(lambda vertex: vertex._replace(normal=Y)).made_of(MATTE)


def tiles(mesh: Mesh) -> list[Mesh]:
    found: dict[tuple[int, int], Mesh] = defaultdict(Mesh)
    for triangle in mesh.triangles:
        found[round(triangle.centre().x / TILE), round(triangle.centre().z / TILE)].triangles.append(triangle)
    return list(found.values())


def build() -> Scene:
    things = [*plants(), *landmarks()]
    ground = sunlit(terrain.painted_lawn() + terrain.beach(), [thing.shade for thing in things]) + terrain.seabed()
    drawn = ground + sunlit(join(thing.solid + thing.loose for thing in things), [])
    wall = sleeve([ring(terrain.WALL_RADIUS, y, 16) for y in (-terrain.SEA_DEPTH - 1, 12)], ONE).inside_out()
    corner = (X + Z) * terrain.SEA_RADIUS
    return Scene([
        Node("Start-spawn", position=on_lawn(0, 0)),
        Node("Solids-colonly", unlit(terrain.solid() + join(thing.solid for thing in things))),
        Node("Wall-playerclip", unlit(wall)),
        Node("Depths-water", unlit(box(corner * -1 - Y * (terrain.SEA_DEPTH + 1), corner, ONE))),
        Node("Sea-nocol", unlit(terrain.sea())),
        *(Node(f"Tile-nocol.{number:03}", tile) for number, tile in enumerate(tiles(unlit(drawn)))),
        *(Node(f"Star-pickup.{number:03}", unlit(scenery.star()), place + Y * 1.1)
          for number, place in enumerate(STARS))])
