// A shape as a `MeshWorld` holds it, and a body's placing of one.
#pragma once

#include "../math/rotation.hpp"
#include "../support/memory.hpp"
#include "grid.hpp"

#include <amble/mesh_world.hpp>

namespace amble::detail {

/// From a shape's own axes to the world's: a scale, and then a pose.
struct Placement {
    Vec3 scale;
    bool is_identity;
    Transform transform;

    Placement(const Pose& pose, const Vec3& own_scale)
        : scale(own_scale),
          is_identity(pose.position == Position{} && pose.rotation == Quat{} && scale == Vec3{1, 1, 1}),
          transform(takes_shortcuts && is_identity ? Transform() : Transform(pose)) {}

    Position to_world(const Position& local) const {
        return transform.to_world({local.x * scale.x, local.y * scale.y, local.z * scale.z});
    }
    Position to_world(const Vec3& local) const { return to_world(to_position(local)); }
    Position to_local(const Position& point) const {
        const Position turned = transform.to_local(point);
        return {turned.x / scale.x, turned.y / scale.y, turned.z / scale.z};
    }
    bool mirrors() const { return scale.x * scale.y * scale.z < 0; }

    /// The box around a box that is taken to the world's axes, or from them.
    Bounds bounds_in_world(const Box& box) const { return mapped({to_position(box.min), to_position(box.max)}, true); }
    Bounds local_bounds(const Bounds& bounds) const { return mapped(bounds, false); }

private:
    Bounds mapped(const Bounds& box, bool outward) const;
};

/// What differs between the kinds of shape. Nothing lists the kinds, so a game links only those that it makes.
struct ShapeKind {
    /// Adds the parts that may touch the box. `surface` has the body's material, or 0 if the shape has its own.
    void (*add_shapes)(const StoredShape& shape, const Placement& placement, const Bounds& box, Surface surface,
                       ShapeSink& sink);
    /// Whether the solid holds any part of a capsule. Null for a kind that is never a volume.
    bool (*touches)(const StoredShape& shape, const Placement& placement, const Capsule& capsule);
    /// Optional. Whether a body may place it so.
    bool (*allows)(const BodyOptions& options, Outcome& outcome);
    /// Optional. Turns a shape that was built with y up, once it has a world.
    void (*stand)(StoredShape& shape, Axis up);
    /// Null for a kind that is never a volume, so that it brings none of their code.
    void (ShapeSink::*add_volume)(Surface volume) = &ShapeSink::add_volume;
};

struct StoredShape {
    const ShapeKind* kind = nullptr;
    void* data = nullptr; // one allocation, or none
    Box bounds;
    bool has_materials = false;
    bool borrowed = false; // `data` is not the holder's to release

    /// The one kind that is stood up, and that has many parts but no tree.
    bool is_height_field() const { return kind->stand != nullptr; }
    void release(Memory& memory) const { memory.release(borrowed ? nullptr : data); }
};

/// Its `data` is a `TriangleTree`.
extern const ShapeKind mesh_kind;

/// Boxes and hulls are meshes too, once they are built.
bool build_mesh(const ShapeRecipe& recipe, Memory& memory, StoredShape& shape, Outcome& outcome);

/// Whether a measure of a shape is over 0 and within the world. `name` is such as "box: a size".
bool check_measure(const char* name, float measure, Outcome& outcome);

} // namespace amble::detail
