"""What the game draws around the eye and under the fox."""

from island import palette
from kit.color import gradient, rgb
from kit.maths import ONE, Vec, Y, Z, cos, ease, sin, turn
from kit.mesh import Mesh, join
from kit.scene import Node, Scene
from kit.shapes import face, ring, sleeve

from n64.level import unlit
from n64.terrain import OPEN_SEA

DISTANCE = 20  # It is drawn first and with no depth, so any distance between the near and the far plane will do.
SIDES = 12
HAZE, SKY, ZENITH, FAR_SEA, FAR_LAND = map(rgb, (0xDDF3FA, 0x7CC4F5, 0x3582E0, 0x6FC0E8, 0x7FAFCF))


def band(stops: list[tuple[float, Vec]]) -> Mesh:
    """A part of the dome, from colours by degrees over the horizon."""
    heights = [(DISTANCE * sin(angle), color) for angle, color in stops]
    rings = [ring(DISTANCE * cos(angle), DISTANCE * sin(angle), SIDES) for angle, _ in stops]
    return sleeve(rings, ONE).inside_out().painted(lambda vertex: gradient(heights, vertex.position.y))


def cutout(outline: list[tuple[float, float]], bottom: Vec, top: Vec) -> Mesh:
    """A flat shape that stands on y = 0 and faces +Z, from its outline's right end to its left."""
    height = max(y for _, y in outline)
    return face([Y * 0, *(Vec(x, y, 0) for x, y in outline)], ONE).painted(
        lambda vertex: bottom.mix(top, ease(0, 0.7 * height, vertex.position.y)))


def hung(mesh: Mesh, yaw: float, height: float, size: float) -> Mesh:
    return mesh.scaled(ONE * size).moved(Y * height - Z * DISTANCE).turned(turn(Y, yaw))


def sky() -> Mesh:
    cloud = cutout([(2.4, 0), (2.1, 0.45), (1.5, 0.6), (1.15, 0.5), (0.8, 1.05), (0.1, 1.3), (-0.6, 1.1), (-0.9, 0.7),
                    (-1.5, 0.75), (-2, 0.45), (-2.2, 0)], HAZE.mix(SKY, 0.35), palette.FOAM)
    land = cutout([(3, 0), (1.6, 0.45), (0.9, 0.4), (0, 1.1), (-0.7, 0.85), (-1.5, 0.3), (-2.6, 0)],
                  HAZE.mix(FAR_LAND, 0.7), FAR_LAND)
    dome = band([(-90, OPEN_SEA), (-40, OPEN_SEA), (-3, OPEN_SEA), (0, FAR_SEA)])
    dome += band([(0, HAZE), (9, SKY), (40, ZENITH), (90, ZENITH)])
    clouds = join(hung(cloud, 51 * number - 22, 1.3 + 1.1 * (number * 2 % 3), 0.7 + 0.2 * (number % 3))
                  for number in range(7))
    return dome + clouds + join(hung(land, yaw, 0, size) for yaw, size in ((-35, 1), (70, 0.7), (190, 1.2)))


def build() -> Scene:
    return Scene([Node("Sky", unlit(sky())), Node("Shadow", unlit(face(ring(0.45, 0, 10), ONE)))])
