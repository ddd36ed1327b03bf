// A convex hull as a mesh, whose corners are the game's own.
#include "quickhull.hpp"
#include "stored_shape.hpp"
#include "vertices.hpp"

namespace amble {
namespace detail {
namespace {

bool snap_points(const MeshData& mesh, Quickhull::Point* points, Outcome& outcome) {
    Vec3 p;
    Box box;
    for (std::size_t i = 0; i < mesh.vertex_count; ++i) {
        if (!read_vertex("hull", mesh, i, p, outcome)) return false;
        box = i == 0 ? Box{p, p} : joined(box, {p, p});
    }
    for (std::size_t i = 0; i < mesh.vertex_count; ++i) {
        read_vertex("hull", mesh, i, p, outcome);
        points[i] = {Quickhull::snap(p.x, box.min.x, box.max.x), Quickhull::snap(p.y, box.min.y, box.max.y),
                     Quickhull::snap(p.z, box.min.z, box.max.z), 0};
    }
    return true;
}

bool wrap_points(MeshData mesh, Quickhull::Point* points, Quickhull::Face* faces, Memory& memory, StoredShape& shape,
                 Outcome& outcome) {
    if (points == nullptr || faces == nullptr)
        return refuse(outcome, "hull: no memory for %lu points, at about 125 bytes each", printable(mesh.vertex_count));
    if (!snap_points(mesh, points, outcome)) return false;
    mesh.index_count = Quickhull(points, static_cast<std::uint32_t>(mesh.vertex_count), faces).build();
    if (mesh.index_count == 0) return refuse(outcome, "hull: its points lie in one plane; make a mesh of a flat shape");
    mesh.indices32 = reinterpret_cast<const std::uint32_t*>(faces);
    return build_mesh({nullptr, mesh}, memory, shape, outcome);
}

bool build_hull(const ShapeRecipe& recipe, Memory& memory, StoredShape& shape, Outcome& outcome) {
    constexpr std::size_t fewest_points = 4;
    const std::size_t count = recipe.mesh.vertex_count;
    if (!check_vertices("hull", recipe.mesh, outcome)) return false;
    if (count < fewest_points || count > Quickhull::most_points) {
        return refuse(outcome, "hull: it needs %lu to %lu points, but has %lu", printable(fewest_points),
                      printable(Quickhull::most_points), printable(count));
    }
    auto* points = memory.allocate_array<Quickhull::Point>(count);
    auto* faces = memory.allocate_array<Quickhull::Face>(Quickhull::faces_per_point * count);
    const bool built = wrap_points(recipe.mesh, points, faces, memory, shape, outcome);
    memory.release(faces);
    memory.release(points);
    return built;
}

} // namespace
} // namespace detail

ShapeData ShapeData::hull(const float* positions, std::size_t count, std::size_t stride) {
    return ShapeData({detail::build_hull, {positions, count, stride}});
}

} // namespace amble
