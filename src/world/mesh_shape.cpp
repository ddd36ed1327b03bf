// Triangle meshes, as solids and as volumes.
#include "pruning.hpp"

#include <amble/world_parts.hpp>

namespace amble {
namespace detail {
namespace {

const TriangleTree& tree_of(const StoredShape& shape) { return *static_cast<const TriangleTree*>(shape.data); }

void add_mesh_shapes(const StoredShape& shape, const Placement& placement, const Bounds& box, Surface surface,
                     ShapeSink& sink) {
    const bool mirrored = placement.mirrors();
    const auto add = [&](const Triangle& t) { add_mesh_triangle(t, placement, mirrored, surface, sink); };
#ifdef AMBLE_PRUNES
    // Once the box has overflowed it will not be remembered. To give a triangle twice does such a search no harm.
    auto& buffer = static_cast<ShapeBuffer&>(sink);
    const auto prunes = [&] { return buffer.may_prune(); };
    if (!prunes())
        tree_of(shape).for_each_in(in_floats(placement.is_identity ? box : placement.local_bounds(box)), add, prunes);
    if (prunes()) add_pruned({tree_of(shape), shape.bounds, placement, surface}, buffer);
#else
    tree_of(shape).for_each_in(in_floats(placement.is_identity ? box : placement.local_bounds(box)), add);
#endif
}

bool mesh_touches(const StoredShape& shape, const Placement& placement, const Capsule& capsule) {
    VolumeProbe probe(capsule);
    const ShapeQuery query = probe.query_up_to(placement.bounds_in_world(shape.bounds).max.y);
    tree_of(shape).for_each_in(in_floats(placement.local_bounds({query.min, query.max})), [&](const Triangle& t) {
        probe.add_triangle(placement.to_world(t.a), placement.to_world(t.b), placement.to_world(t.c));
    });
    return probe.touches();
}

constexpr ShapeKind solid_mesh_kind{add_mesh_shapes, nullptr, nullptr, nullptr, nullptr};

bool build_solid_mesh(const ShapeRecipe& recipe, Memory& memory, StoredShape& shape, Outcome& outcome) {
    TriangleTree* tree = TriangleTree::build(memory, recipe.mesh, outcome);
    if (tree != nullptr) shape = {&solid_mesh_kind, tree, tree->bounds(), recipe.mesh.materials != nullptr};
    return tree != nullptr;
}

} // namespace

const ShapeKind mesh_kind{add_mesh_shapes, mesh_touches, nullptr, nullptr};

bool build_mesh(const ShapeRecipe& recipe, Memory& memory, StoredShape& shape, Outcome& outcome) {
    const bool built = build_solid_mesh(recipe, memory, shape, outcome);
    shape.kind = &mesh_kind;
    return built;
}

ShapeData solid_mesh(const MeshData& mesh) { return ShapeData({build_solid_mesh, mesh}); }

} // namespace detail

ShapeData ShapeData::mesh(const MeshData& mesh) { return ShapeData({detail::build_mesh, mesh}); }

} // namespace amble
