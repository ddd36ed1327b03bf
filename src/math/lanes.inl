// Vectors side by side, on whatever `Lanes` and `Mask` the including file defines.

struct Vectors {
    Lanes x, y, z;
};

AMBLE_LANES Vectors splat(Vec3 a) { return {Lanes(a.x), Lanes(a.y), Lanes(a.z)}; }
AMBLE_LANES Vectors operator+(const Vectors& a, const Vectors& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
AMBLE_LANES Vectors operator-(const Vectors& a, const Vectors& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
AMBLE_LANES Vectors operator*(const Vectors& a, Lanes scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
AMBLE_LANES Lanes dot(const Vectors& a, const Vectors& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
AMBLE_LANES Vectors min(const Vectors& a, const Vectors& b) { return {min(a.x, b.x), min(a.y, b.y), min(a.z, b.z)}; }
AMBLE_LANES Vectors max(const Vectors& a, const Vectors& b) { return {max(a.x, b.x), max(a.y, b.y), max(a.z, b.z)}; }
AMBLE_LANES Lanes clamp(Lanes value, Lanes low, Lanes high) { return min(max(value, low), high); }
AMBLE_LANES Lanes operator-(Lanes a) { return Lanes(0) - a; }
AMBLE_LANES bool any(Mask mask) { return bits(mask) != 0; }

/// Whether no lane is left, if that is worth a branch. On a single lane it is; on many, the arithmetic is cheaper.
AMBLE_LANES bool ends_early(Mask mask) { return width == 1 && !any(mask); }

AMBLE_LANES Vectors cross(const Vectors& a, const Vectors& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

AMBLE_LANES Vectors select(Mask mask, const Vectors& a, const Vectors& b) {
    return {select(mask, a.x, b.x), select(mask, a.y, b.y), select(mask, a.z, b.z)};
}

template <std::size_t count>
AMBLE_LANES Vectors load_vectors(const float (&axes)[3][count], int first) {
    return {load(&axes[0][first]), load(&axes[1][first]), load(&axes[2][first])};
}

template <std::size_t count>
AMBLE_LANES void store_vectors(float (&axes)[3][count], int first, const Vectors& vectors) {
    store(&axes[0][first], vectors.x);
    store(&axes[1][first], vectors.y);
    store(&axes[2][first], vectors.z);
}

/// One lane's value.
AMBLE_LANES float pick(Lanes lanes, int i) {
    float values[width];
    store(values, lanes);
    return values[width > 1 ? i : 0];
}

AMBLE_LANES Vec3 pick(const Vectors& vectors, int i) {
    return {pick(vectors.x, i), pick(vectors.y, i), pick(vectors.z, i)};
}

/// One box, in every lane, by axis.
struct Boxes {
    Lanes low[3], high[3];
};

AMBLE_LANES Boxes splat_box(const Box& box) {
    return {{Lanes(box.min.x), Lanes(box.min.y), Lanes(box.min.z)},
            {Lanes(box.max.x), Lanes(box.max.y), Lanes(box.max.z)}};
}

/// Which of some boxes meet that one.
template <std::size_t count>
AMBLE_LANES Mask boxes_meet(const float (&lows)[3][count], const float (&highs)[3][count], int first,
                            const Boxes& box) {
    Mask meet{};
    AMBLE_UNROLL
    for (int axis = 0; axis < 3; ++axis) {
        const Mask spans = (load(&lows[axis][first]) <= box.high[axis]) & (box.low[axis] <= load(&highs[axis][first]));
        meet = axis == 0 || width == 1 ? spans : meet & spans;
        if (ends_early(meet)) break;
    }
    return meet;
}

/// The same for the boxes around some triangles: by corner, axis and lane.
template <std::size_t count>
AMBLE_LANES Mask triangles_meet(const float (&corners)[3][3][count], int first, const Boxes& box) {
    Mask meet{};
    AMBLE_UNROLL
    for (int axis = 0; axis < 3; ++axis) {
        const Lanes a = load(&corners[0][axis][first]), b = load(&corners[1][axis][first]),
                    c = load(&corners[2][axis][first]);
        const Mask spans = (min(min(a, b), c) <= box.high[axis]) & (box.low[axis] <= max(max(a, b), c));
        meet = axis == 0 || width == 1 ? spans : meet & spans;
        if (ends_early(meet)) break;
    }
    return meet;
}
