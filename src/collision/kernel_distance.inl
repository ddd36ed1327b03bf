// The distance from an upright segment to a triangle, on whatever `Lanes` and `Mask` the including file defines.
// No lane's result depends on another's, so every width gives the same bits.

constexpr float tiny = 1e-20f; // keeps a division by zero finite

/// Corners are measured from the segment's lower end, so the segment runs from the origin up the Y axis.
struct Triangles {
    Vectors a, b, c;
};

AMBLE_INLINE Triangles operator-(const Triangles& t, const Vectors& shift) {
    return {t.a - shift, t.b - shift, t.c - shift};
}

AMBLE_INLINE Triangles load_triangles(const ShapeBlock& block, int first) {
    return {load_vectors(block.corners[0], first), load_vectors(block.corners[1], first),
            load_vectors(block.corners[2], first)};
}

/// A triangle's plane as the segment sees it. No point of the triangle is nearer than its plane.
struct Planes {
    Lanes side;     // 1 or -1: it turns the face toward the segment's middle
    Lanes height;   // of the segment's lower end over the plane
    Lanes distance; // of its nearer end; negative if it crosses the plane
};

/// `low` is the height of the lower end along `face`.
AMBLE_INLINE Planes planes_of(Lanes low, const Vectors& face, Lanes length) {
    const Lanes high = low + face.y * length;
    const Lanes side = select(low + high < Lanes(0), Lanes(-1), Lanes(1));
    return {side, low * side, min(low * side, high * side)};
}

/// From a point on a shape to the nearest point of the segment.
AMBLE_INLINE Vectors toward_segment(const Vectors& point, Lanes length) {
    return {-point.x, clamp(point.y, Lanes(0), length) - point.y, -point.z};
}

struct EdgePoints {
    Vectors point;
    Lanes distance_squared;
};

/// The point of an edge that is nearest to the segment: first to its endless line, then to the part that exists.
AMBLE_INLINE EdgePoints nearest_on_edge(const Vectors& from, const Vectors& edge, Lanes length) {
    const Lanes level_squared = edge.x * edge.x + edge.z * edge.z;
    const Lanes per_level = Lanes(1) / max(level_squared, Lanes(tiny));
    const Lanes per_length = Lanes(1) / max(level_squared + edge.y * edge.y, Lanes(tiny));
    const Lanes level_reach = -(from.x * edge.x + from.z * edge.z);
    const Lanes nearest_to_line = clamp(level_reach * per_level, Lanes(0), Lanes(1));
    const Lanes height = clamp(from.y + edge.y * nearest_to_line, Lanes(0), length);
    const Lanes along = (level_reach + edge.y * (height - from.y)) * per_length;
    const Vectors point = from + edge * clamp(along, Lanes(0), Lanes(1));
    const Vectors apart = toward_segment(point, length);
    return {point, dot(apart, apart)};
}

AMBLE_INLINE EdgePoints nearer(const EdgePoints& a, const EdgePoints& b) {
    return {select(b.distance_squared < a.distance_squared, b.point, a.point),
            min(b.distance_squared, a.distance_squared)};
}

/// The edges are taken from `unmoved`, the same triangles anywhere, so that a loop works them out once.
AMBLE_INLINE EdgePoints nearest_on_outline(const Triangles& t, const Triangles& unmoved, Lanes length) {
    return nearer(nearer(nearest_on_edge(t.a, unmoved.b - unmoved.a, length),
                         nearest_on_edge(t.b, unmoved.c - unmoved.b, length)),
                  nearest_on_edge(t.c, unmoved.a - unmoved.c, length));
}

/// Whether the origin is straight over the triangle.
AMBLE_INLINE Mask covers_origin(const Triangles& t, const Vectors& face) {
    const Vectors across_a = cross(face, t.a);
    return Lanes(0) <= min(min(dot(across_a, t.b), dot(cross(face, t.b), t.c)), -dot(across_a, t.c));
}

struct Distances {
    Lanes distance; // negative where the segment pierces the face
    Vectors normal, point;
    Mask on_face;
};

/// From the segment, when it has moved by `moved`.
AMBLE_INLINE Distances measure(const Triangles& unmoved, const Vectors& face, Lanes length, const Vectors& moved) {
    const Triangles t = unmoved - moved;
    const EdgePoints edge = nearest_on_outline(t, unmoved, length);
    const Lanes edge_distance = sqrt(edge.distance_squared);

    const Planes plane = planes_of(-dot(face, t.a), face, length);
    const Vectors normal = face * plane.side;
    const Lanes slant = select(abs(normal.y) < Lanes(tiny), Lanes(tiny), normal.y);
    const Vectors nearest_to_plane{Lanes(0), clamp(-plane.height / slant, Lanes(0), length), Lanes(0)};
    const Mask has_face = Lanes(0) < dot(face, face);
    const Mask inside = has_face & covers_origin(t - nearest_to_plane, face);

    // An edge that is no further than the plane is touched flat on. The plane's normal has less noise than the edge's.
    constexpr float flush = 2e-5f; // metres: a few roundings
    const Mask on_face = inside | (has_face & (edge_distance <= max(plane.distance, Lanes(0)) + Lanes(flush)));
    const Vectors from_edge = toward_segment(edge.point, length) * (Lanes(1) / max(edge_distance, Lanes(tiny)));
    const Vectors edge_normal = select(edge_distance <= Lanes(tiny), splat({1, 0, 0}), from_edge); // any way is out
    const Vectors face_point = nearest_to_plane - normal * max(plane.distance, Lanes(0));
    return {select(inside, plane.distance, edge_distance), select(on_face, normal, edge_normal),
            select(inside, face_point, edge.point), on_face};
}

/// Fills in each shape's plane and box.
inline void prepare(ShapeBlock* blocks, int shapes) {
    // A thinner triangle is only its edges: rounding would decide which way it faced, and what it covered.
    constexpr float thinnest = 0.0005f; // metres
    for (ShapeBlock* block = blocks; shapes > 0; ++block) {
        for (int first = 0; first < ShapeBlock::lanes && shapes > 0; first += width, shapes -= width) {
            const Triangles t = load_triangles(*block, first);
            const Vectors ab = t.b - t.a, bc = t.c - t.b, ca = t.a - t.c;
            const Vectors longer = select(dot(ab, ab) < dot(bc, bc), bc, ab);
            const Vectors longest = select(dot(longer, longer) < dot(ca, ca), ca, longer);
            const Lanes span_squared = max(dot(longest, longest), Lanes(tiny));
            // Rounding tilts a sliver's normal. Along its length that would lift its far end out of its plane.
            const Vectors rough = cross(ab, bc);
            const Vectors normal = rough - longest * (dot(rough, longest) / span_squared);
            const Lanes size_squared = dot(normal, normal);
            const Mask has_face = span_squared * Lanes(thinnest * thinnest) < size_squared;
            const Vectors face = normal * select(has_face, Lanes(1) / sqrt(max(size_squared, Lanes(tiny))), Lanes(0));
            store_vectors(block->face, first, face);
            store(&block->offset[first], dot(face, t.a));
            const Lanes radius = load(&block->radius[first]);
            store_vectors(block->low, first, min(min(t.a, t.b), t.c) - Vectors{radius, radius, radius});
            store_vectors(block->high, first, max(max(t.a, t.b), t.c) + Vectors{radius, radius, radius});
        }
    }
}
