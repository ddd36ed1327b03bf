// Triangle meshes, as solids and as volumes.
#include "pruning.hpp"

#include <amble/world_parts.hpp>

namespace amble {
namespace detail {
namespace {

const TriangleTree& tree_of(const StoredShape& shape) { return *static_cast<const TriangleTree*>(shape.data); }

void add_mesh_shapes(const StoredShape& shape, const Placement& placement, const Bounds& box, Surface surface,
                     ShapeSink& sink) {
    auto& buffer = static_cast<ShapeBuffer&>(sink);
    const PlacedMesh mesh{tree_of(shape), shape.bounds, placement, surface};
    // Once the box has overflowed it will not be remembered. To give a triangle twice does such a search no harm.
    if (!buffer.may_prune()) {
        mesh.tree.for_each_in(in_floats(placement.is_identity ? box : placement.local_bounds(box)),
                              [&](const TriangleTree::Leaf& leaf, unsigned chosen) {
                                  add_triangles(mesh, leaf, chosen, buffer);
                                  return !buffer.may_prune();
                              });
    }
#ifdef AMBLE_PRUNES
    if (buffer.may_prune()) add_pruned(mesh, buffer);
#endif
}

bool mesh_touches(const StoredShape& shape, const Placement& placement, const Capsule& capsule) {
    VolumeProbe probe(capsule);
    const ShapeQuery query = probe.query_up_to(placement.bounds_in_world(shape.bounds).max.y);
    const auto add = [&](const TriangleTree::Leaf& leaf, unsigned chosen) {
        for (; chosen != 0; chosen &= chosen - 1) {
            const Triangle t = leaf.triangle(lowest_bit(chosen));
            probe.add_triangle(placement.to_world(t.a), placement.to_world(t.b), placement.to_world(t.c));
        }
        return true;
    };
    tree_of(shape).for_each_in(in_floats(placement.local_bounds({query.min, query.max})), add);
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
