"""The islet's ground and the sea around it, as rings that follow the coast. The player starts over the origin."""

from collections.abc import Sequence

from island import palette
from kit.color import gradient, rgb
from kit.contour import split
from kit.maths import ONE, ORIGIN, Vec, around, distance_to_line, ease, level_distance, noise, rounded_off, sin
from kit.mesh import Mesh, Vertex, join
from kit.shapes import face, ring, stitch

LAWN_RINGS = 7
SIDES = 6 * LAWN_RINGS
BEACH_WIDTH = 3.6
SEA_DEPTH = 2.4
WALL_RADIUS = 36
SEA_RADIUS = 48  # The game fades the sea out between the wall and here.
OPEN_SEA = rgb(0x1F86CC)

HILL = Vec(-9, 0, 5)
PATH = rounded_off(rounded_off([Vec(-2, 0, 17), Vec(-1, 0, 7), Vec(0.5, 0, 0), Vec(4, 0, -3), Vec(9, 0, -1),
                                Vec(18, 0, -1)]))
PATH_WIDTH = 2.5


def coast(angle: float) -> float:
    return 18.5 + 1.5 * sin(2 * angle + 230) + 1.1 * sin(3 * angle + 40) + 0.6 * sin(5 * angle)


def along_coast(offset: float, y: float, sides: int = SIDES) -> list[Vec]:
    """A ring that is `offset` metres out to sea."""
    return [around(360 * side / sides, coast(360 * side / sides) + offset, y) for side in range(sides)]


def lawn_height(point: Vec) -> float:
    inland = ease(17, 9, level_distance(point, ORIGIN))
    return 0.75 + inland * (0.35 + 0.3 * noise(point, 6)) + 1.5 * ease(7, 0, level_distance(point, HILL))


def on_lawn(x: float, z: float) -> Vec:
    return Vec(x, lawn_height(Vec(x, 0, z)), z)


def lawn_rings() -> list[list[Vec]]:
    rings = [[point * (number / LAWN_RINGS) for point in along_coast(-BEACH_WIDTH, 0, 6 * number)]
             for number in range(1, LAWN_RINGS + 1)]
    return [[on_lawn(point.x, point.z) for point in points] for points in rings]


def between_rings(rings: Sequence[Sequence[Vec]]) -> Mesh:
    return join(stitch(inner, outer, ONE) for inner, outer in zip(rings, rings[1:]))


def lawn() -> Mesh:
    rings = lawn_rings()
    return face([on_lawn(0, 0), *rings[0], rings[0][0]], ONE) + between_rings(rings)


def shore_rings() -> list[list[Vec]]:
    return [lawn_rings()[-1], along_coast(0, 0), along_coast(2.5, -0.9, SIDES // 2),
            along_coast(6.5, -SEA_DEPTH, SIDES // 2)]


def solid() -> Mesh:
    return lawn() + between_rings([*shore_rings(), ring(SEA_RADIUS, -SEA_DEPTH, 12)])


def grass_color(point: Vec) -> Vec:
    return gradient([(-0.7, palette.GRASS_DARK), (0, palette.GRASS), (0.9, palette.GRASS_LIGHT)],
                    noise(point, 5) + 0.25 * (point.y - 1))


def painted_lawn() -> Mesh:
    path, grass = split(lawn().smoothed(), lambda point: distance_to_line(point, PATH) - PATH_WIDTH / 2)
    return path.colored(palette.PATH) + grass.painted(lambda vertex: grass_color(vertex.position))


def beach() -> Mesh:
    sands = [(0, palette.WET_SAND), (0.6, palette.SAND)]
    return between_rings(shore_rings()[:2]).smoothed().painted(lambda vertex: gradient(sands, vertex.position.y))


def seabed() -> Mesh:
    """It ends in the colour of the open sea, which the sky's dome has below the horizon."""
    depths = [(-SEA_DEPTH, OPEN_SEA), (-0.9, palette.LAGOON), (0, palette.WET_SAND)]
    return between_rings(shore_rings()[1:]).painted(lambda vertex: gradient(depths, vertex.position.y))


def sea() -> Mesh:
    bands = [(along_coast(-0.7, 0), palette.FOAM), (along_coast(0.9, 0), palette.SHALLOWS),
             (along_coast(4, 0, SIDES // 2), palette.LAGOON), (ring(WALL_RADIUS, 0, SIDES // 2), OPEN_SEA),
             (ring(SEA_RADIUS, 0, SIDES // 2), OPEN_SEA)]
    colors = {point: color for points, color in bands for point in points}

    def color_of(vertex: Vertex) -> Vec:
        return colors[vertex.position]

    return between_rings([points for points, _ in bands]).painted(color_of)
