// The convex hull of some points, by Quickhull (Barber, Dobkin and Huhdanpaa). Every choice is made on a lattice of
// whole numbers, and so is exact: points that repeat or share a plane cannot tear the hull. It works in its caller's
// memory, and the tool uses it too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace amble::detail {

class Quickhull {
public:
    static constexpr std::uint32_t most_points = 1 << 24;
    static constexpr std::size_t faces_per_point = 3; // two in a hull, and one more while a corner is added

    struct Point {
        std::int32_t x, y, z;
        std::uint32_t next; // over the same face; or for a corner on the horizon, the new face that starts at it
    };

    struct Face {
        std::uint32_t corners[3];
        std::uint32_t neighbours[3]; // across the edge that starts at each corner
        std::uint32_t first_point;   // of those that are over it
        std::uint32_t next;          // among the removed, the new or the free
        bool removed;
    };

    /// Puts a coordinate on the lattice. `low` and `high` bound all the points along its axis.
    static std::int32_t snap(double at, double low, double high) {
        constexpr double lattice_steps = 1 << 20; // so that a product of three fits 63 bits
        const double steps = high > low ? (at - low) / (high - low) * lattice_steps + 0.5 : 0;
        return static_cast<std::int32_t>(steps);
    }

    /// Takes at least four points, and room for `faces_per_point` faces for each.
    Quickhull(Point* points, std::uint32_t count, Face* faces) : count_(count), points_(points), faces_(faces) {}

    /// Writes the hull's corners in threes over the faces, anticlockwise from outside, as 32-bit indices of points.
    /// Returns how many it wrote, which is 0 if the points lie in one plane.
    std::size_t build() {
        if (!start()) return 0;
        for (bool grown = true; grown;) {
            grown = false;
            for (std::uint32_t face = 0; face < face_count_; ++face) {
                if (faces_[face].first_point == none) continue;
                add_corner(face, highest_over(face));
                grown = true;
            }
        }
        return pack_indices();
    }

private:
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    struct Whole {
        std::int64_t x, y, z;
    };
    static std::int64_t product(const Whole& a, const Whole& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

    Whole between(std::uint32_t from, std::uint32_t to) const {
        return {points_[to].x - points_[from].x, points_[to].y - points_[from].y, points_[to].z - points_[from].z};
    }

    Whole normal_of(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
        const Whole u = between(a, b), v = between(a, c);
        return {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    }

    std::int64_t height_over(std::uint32_t face, std::uint32_t point) const {
        const auto& at = faces_[face].corners;
        return product(normal_of(at[0], at[1], at[2]), between(at[0], point));
    }

    std::uint32_t highest_over(std::uint32_t face) const {
        std::uint32_t best = faces_[face].first_point;
        for (std::uint32_t point = points_[best].next; point != none; point = points_[point].next) {
            if (height_over(face, point) > height_over(face, best)) best = point;
        }
        return best;
    }

    template <class Measure>
    std::uint32_t greatest(Measure measure) const {
        std::uint32_t best = 0;
        for (std::uint32_t point = 1; point < count_; ++point) best = measure(point) > measure(best) ? point : best;
        return best;
    }

    /// Makes a tetrahedron, from two faces back to back. Returns false if the points hold none.
    bool start() {
        const auto size = [](std::int64_t a) { return a < 0 ? -a : a; };
        const auto furthest_from = [&](std::uint32_t from) {
            return greatest([&](std::uint32_t p) { return product(between(from, p), between(from, p)); });
        };
        const std::uint32_t a = furthest_from(0), b = furthest_from(a),
                            c = greatest([&](std::uint32_t p) {
                                const Whole normal = normal_of(a, b, p);
                                return size(normal.x) + size(normal.y) + size(normal.z);
                            });
        faces_[0] = {{a, b, c}, {1, 1, 1}, none, none, false};
        faces_[1] = {{a, c, b}, {0, 0, 0}, none, none, false};
        face_count_ = 2;
        const std::uint32_t apex = greatest([&](std::uint32_t p) { return size(height_over(0, p)); });
        if (height_over(0, apex) == 0) return false;

        const std::uint32_t top = height_over(0, apex) > 0 ? 0 : 1;
        faces_[1 - top].next = add_corner(top, apex);
        for (std::uint32_t point = 0; point < count_; ++point) assign(point, 1 - top);
        return true;
    }

    /// Gives a point to the first face of a list that it is over. If there is none it is inside, and is dropped.
    void assign(std::uint32_t point, std::uint32_t face) {
        while (face != none && height_over(face, point) <= 0) face = faces_[face].next;
        if (face == none) return;
        points_[point].next = faces_[face].first_point;
        faces_[face].first_point = point;
    }

    /// Replaces the faces that `apex` is over, of which `seen` is one, with a cone. Returns the list of its faces.
    std::uint32_t add_corner(std::uint32_t seen, std::uint32_t apex) {
        std::uint32_t last = seen, cone = none;
        faces_[seen].removed = true;
        faces_[seen].next = none;
        for (std::uint32_t face = seen; face != none; face = faces_[face].next) {
            for (int side = 0; side < 3; ++side) {
                const std::uint32_t beyond = faces_[face].neighbours[side];
                if (faces_[beyond].removed) continue;
                if (height_over(beyond, apex) <= 0) {
                    cone = add_face({{faces_[face].corners[side], faces_[face].corners[(side + 1) % 3], apex},
                                     {beyond, none, none},
                                     none,
                                     cone,
                                     false});
                    continue;
                }
                faces_[beyond].removed = true;
                faces_[beyond].next = none;
                last = faces_[last].next = beyond;
            }
        }
        for (std::uint32_t face = cone; face != none; face = faces_[face].next) {
            faces_[face].neighbours[1] = points_[faces_[face].corners[1]].next;
            faces_[faces_[face].neighbours[1]].neighbours[2] = face;
        }
        for (std::uint32_t face = seen; face != none; face = faces_[face].next) {
            for (std::uint32_t& first = faces_[face].first_point; first != none;) {
                const std::uint32_t point = first;
                first = points_[point].next;
                assign(point, cone);
            }
        }
        faces_[last].next = first_free_;
        first_free_ = seen;
        return cone;
    }

    /// Adds a face whose first edge is on the horizon, and joins it to the face beyond.
    std::uint32_t add_face(const Face& face) {
        const std::uint32_t place = first_free_ != none ? first_free_ : face_count_++;
        if (place == first_free_) first_free_ = faces_[place].next;
        faces_[place] = face;
        Face& beyond = faces_[face.neighbours[0]];
        for (int side = 0; side < 3; ++side) {
            if (beyond.corners[side] == face.corners[1]) beyond.neighbours[side] = place;
        }
        points_[face.corners[0]].next = place;
        return place;
    }

    std::size_t pack_indices() {
        auto* packed = reinterpret_cast<unsigned char*>(faces_);
        std::size_t kept = 0;
        for (std::uint32_t i = 0; i < face_count_; ++i) {
            const Face face = faces_[i];
            if (!face.removed) std::memcpy(packed + kept++ * sizeof face.corners, face.corners, sizeof face.corners);
        }
        return 3 * kept;
    }

    std::uint32_t count_, face_count_ = 0, first_free_ = none;
    Point* points_;
    Face* faces_;
};

} // namespace amble::detail
