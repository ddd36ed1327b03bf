#include "triangle_tree.hpp"

#include "../support/outcome.hpp"
#include "triangle_order.hpp"
#include "vertices.hpp"

namespace amble::detail {
namespace {

inline Box box_of(const Triangle& triangle) {
    return {min(min(triangle.a, triangle.b), triangle.c), max(max(triangle.a, triangle.b), triangle.c)};
}

constexpr unsigned bit[] = {1, 2, 4, 8, 16, 32, 64, 128};

std::size_t corner_count(const MeshData& mesh) {
    return mesh.indices16 != nullptr || mesh.indices32 != nullptr ? mesh.index_count : mesh.vertex_count;
}

bool check_indices(const MeshData& mesh, Outcome& outcome) {
    const bool indexed = mesh.indices16 != nullptr || mesh.indices32 != nullptr;
    if (mesh.indices16 != nullptr && mesh.indices32 != nullptr)
        return refuse(outcome, "mesh: both kinds of indices are set");
    if (!indexed && mesh.index_count > 0) return refuse(outcome, "mesh: index_count is set, but the indices are null");
    if (indexed && mesh.index_count == 0 && mesh.vertex_count > 0)
        return refuse(outcome, "mesh: indices are set, but index_count is 0");
    return corner_count(mesh) % 3 == 0 || refuse(outcome, "mesh: %lu %s do not make whole triangles",
                                                 printable(corner_count(mesh)), indexed ? "indices" : "vertices");
}

bool copy_triangles(const MeshData& mesh, Triangle* triangles, Outcome& outcome) {
    for (std::size_t i = 0; i < corner_count(mesh) / 3; ++i) {
        Vec3 corners[3];
        for (std::size_t k = 0; k < 3; ++k) {
            const std::size_t at = 3 * i + k;
            const std::size_t vertex = mesh.indices32 != nullptr   ? mesh.indices32[at]
                                       : mesh.indices16 != nullptr ? mesh.indices16[at]
                                                                   : at;
            if (vertex >= mesh.vertex_count) {
                return refuse(outcome, "mesh: triangle %lu names vertex %lu, but there are only %lu", printable(i),
                              printable(vertex), printable(mesh.vertex_count));
            }
            if (!read_vertex("mesh", mesh, vertex, corners[k], outcome)) return false;
        }
        triangles[i] = {corners[0], corners[1], corners[2], mesh.materials != nullptr ? mesh.materials[i] : 0};
    }
    return true;
}

} // namespace

TriangleTree* TriangleTree::build(Memory& memory, const MeshData& mesh, Outcome& outcome) {
    if (!check_vertices("mesh", mesh, outcome) || !check_indices(mesh, outcome)) return nullptr;
    const std::size_t count = corner_count(mesh) / 3;
    if (count > max_triangles) {
        refuse(outcome, "mesh: more than %lu triangles", printable(max_triangles));
        return nullptr;
    }

    TriangleTree plan;
    plan.count_ = static_cast<std::uint32_t>(count);
    const std::size_t nodes = plan.plan_levels(), leaves = (count + leaf_size - 1) / leaf_size;
    constexpr std::size_t unit = alignof(TriangleTree); // in bytes, the sum might not fit 32 bits
    void* place =
        memory.allocate(sizeof plan / unit + nodes * (sizeof(Node) / unit) + leaves * (sizeof(Leaf) / unit), unit);
    if (place == nullptr) {
        refuse(outcome, "mesh: no memory for %lu triangles, at about 44 bytes each", printable(count));
        return nullptr;
    }
    auto* tree = new (place) TriangleTree(plan);
    tree->nodes_ = reinterpret_cast<Node*>(tree + 1);
    tree->leaves_ = reinterpret_cast<Leaf*>(tree->nodes_ + nodes);
    // The triangles are ordered in the very memory that then holds them as leaves.
    static_assert(sizeof(Leaf) == leaf_size * sizeof(Triangle) && sizeof(Node) % unit == 0 && sizeof(Leaf) % unit == 0);
    auto* triangles = reinterpret_cast<Triangle*>(tree->leaves_);
    if (!copy_triangles(mesh, triangles, outcome)) {
        memory.release(place);
        return nullptr;
    }
    order_into_runs(triangles, tree->count_, leaf_size);
    tree->fit_boxes(triangles);
    tree->make_leaves(triangles);
#ifdef AMBLE_PRUNES
    tree->mark_sheer();
#endif
    return tree;
}

AMBLE_ONCE void TriangleTree::fit_boxes(const Triangle* triangles) {
    for (int level = 0; level < levels_; ++level) {
        const std::uint32_t first = level_start_[level];
        for (std::uint32_t child = 0; child < (level_start_[level + 1] - first) * fan_out; ++child) {
            Box box = no_box;
            if (level == 0) {
                const std::uint32_t end = min((child + 1) * leaf_size, count_);
                for (std::uint32_t i = child * leaf_size; i < end; ++i) box = joined(box, box_of(triangles[i]));
            } else if (level_start_[level - 1] + child < first) {
                box = nodes_[level_start_[level - 1] + child].bounds();
            }
            nodes_[first + child / fan_out].set(child % fan_out, box);
        }
    }
}

AMBLE_ONCE void TriangleTree::make_leaves(const Triangle* triangles) {
    static constexpr Triangle unused{{beyond, beyond, beyond}, {beyond, beyond, beyond}, {beyond, beyond, beyond}, 0};
    for (std::uint32_t first = 0; first < count_; first += leaf_size) {
        Leaf leaf;
        for (std::uint32_t i = 0; i < leaf_size; ++i) {
            const Triangle& t = first + i < count_ ? triangles[first + i] : unused;
            const Vec3 corners[] = {t.a, t.b, t.c};
            for (int k = 0; k < 3; ++k) {
                leaf.corners[k][0][i] = corners[k].x;
                leaf.corners[k][1][i] = corners[k].y;
                leaf.corners[k][2][i] = corners[k].z;
            }
            leaf.materials[i] = t.material;
        }
        std::memcpy(leaves_ + first / leaf_size, &leaf, sizeof leaf);
    }
}

unsigned TriangleTree::Leaf::sheer_axes(unsigned used) const {
    constexpr float most_across = 0.1f; // of a unit normal
    constexpr float thinnest = 0.001f;  // of its length: rounding may turn a thinner triangle any way
    unsigned axes = 0;
    AMBLE_KEEP_LOOP
    for (int i = 0; i < static_cast<int>(leaf_size); ++i) {
        const Triangle t = triangle(i);
        const Vec3 ab = t.b - t.a, ac = t.c - t.a, normal = cross(ab, ac);
        const float limit = most_across * length(normal) + thinnest * (length_squared(ab) + length_squared(ac));
        const auto mark = [&](float across, int axis) { return std::fabs(across) > limit ? 0U : 1U << axis; };
        axes |= (mark(normal.x, 0) | mark(normal.y, 1) | mark(normal.z, 2)) & ((used & bit[i]) != 0 ? ~0U : 0U);
    }
    return axes;
}

void TriangleTree::Node::set_sheer(std::uint32_t child, int axis, bool is_sheer) {
    constexpr float tiny = 1e-18f; // the neighbours of zero are denormal, and slow
    float& side = low[axis][child];
    if (std::fabs(side) < tiny) side = -tiny;
    std::uint32_t bits = 0;
    std::memcpy(&bits, &side, sizeof bits);
    if (((bits & 1) != 0) != is_sheer) bits = side < 0 ? bits + 1 : bits - 1;
    std::memcpy(&side, &bits, sizeof bits);
}

void TriangleTree::mark_sheer() {
    for (int level = 0; level < levels_; ++level) {
        const std::uint32_t children =
            level == 0 ? (count_ + leaf_size - 1) / leaf_size : level_start_[level] - level_start_[level - 1];
        for (std::uint32_t child = 0; child < children; ++child) {
            const unsigned axes = level == 0 ? leaves_[child].sheer_axes(triangles_of(child)) : 0;
            for (int axis = 0; axis < 3; ++axis) {
                const unsigned marks = level == 0 ? axes & bit[axis] : node(child, level - 1).sheer_children(axis);
                nodes_[level_start_[level] + child / fan_out].set_sheer(child % fan_out, axis, marks != 0);
            }
        }
    }
}

AMBLE_ONCE void TriangleTree::Node::set(std::uint32_t child, const Box& box) {
    low[0][child] = box.min.x;
    low[1][child] = box.min.y;
    low[2][child] = box.min.z;
    high[0][child] = box.max.x;
    high[1][child] = box.max.y;
    high[2][child] = box.max.z;
}

Box TriangleTree::Node::bounds() const {
    Box box;
    for (std::uint32_t i = 0; i < fan_out; ++i) {
        const Box child{{low[0][i], low[1][i], low[2][i]}, {high[0][i], high[1][i], high[2][i]}};
        box = i == 0 ? child : joined(box, child);
    }
    return box;
}

} // namespace amble::detail
