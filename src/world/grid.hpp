// Finds the bodies near a box, and adds, moves or removes one in constant time.
#pragma once

#include "../math/vector.hpp"
#include "../support/memory.hpp"

namespace amble::detail {

/// A box in the game's space.
struct Bounds {
    Position min, max;
};

inline bool overlap(const Bounds& a, const Bounds& b) {
    return a.min.x <= b.max.x && a.max.x >= b.min.x && a.min.z <= b.max.z && a.max.z >= b.min.z && a.min.y <= b.max.y &&
           a.max.y >= b.min.y;
}

inline bool contains(const Bounds& outer, const Bounds& inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.min.z <= inner.min.z &&
           outer.max.x >= inner.max.x && outer.max.y >= inner.max.y && outer.max.z >= inner.max.z;
}

/// Hashed grids, one for each doubling of size. An item sits in a single cell: the one that holds its least corner, in
/// the finest grid whose cells are as large as it is. Cells are tall, so that most questions meet one storey of them.
class Grid {
public:
    explicit Grid(const Space& space);

    /// Makes room for items numbered below `count`. Returns false if there is none.
    bool reserve(Memory& memory, std::uint32_t count);
    void release(Memory& memory);

    void insert(std::uint32_t item, const Bounds& bounds);
    void remove(std::uint32_t item);
    void clear();

    bool empty() const { return levels_in_use_ == 0; }
    const Bounds& bounds_of(std::uint32_t item) const { return entries_[item].bounds; }

    /// Calls `visit(item)` once for each item that overlaps `bounds`.
    template <class Visit>
    void for_each_in(const Bounds& bounds, Visit visit) const {
        constexpr std::uint32_t few = 8; // quicker to look at than to look up
        if (entries_.size() <= few) return scan(bounds, levels_in_use_, visit);
        unsigned to_scan = 0;
        for (unsigned levels = levels_in_use_; levels != 0; levels &= levels - 1) {
            if (!look_up(bounds, lowest_bit(levels), visit)) to_scan |= 1U << lowest_bit(levels);
        }
        if (to_scan != 0) scan(bounds, to_scan, visit);
    }

    /// These start to fetch what a question about an item's place will need, if that is where it was before `clear`:
    /// the buckets, and once those have come, the first item of each.
    AMBLE_INLINE void prefetch_buckets_around(std::uint32_t item) const {
        prefetch(&entries_[item] + 2);
        for (const int row : {-1, 0, 1}) prefetch(&buckets_[bucket_beside(item, row)]);
    }
    AMBLE_INLINE void prefetch_items_around(std::uint32_t item) const {
#pragma GCC unroll 3
        for (int row = -1; row <= 1; ++row) {
            const std::uint32_t middle = bucket_beside(item, row), last = buckets_.size() - 1;
#pragma GCC unroll 3
            for (std::uint32_t bucket = middle - 1; bucket != middle + 2; ++bucket)
                prefetch(&entries_[min(buckets_[bucket & last], item)]);
        }
    }

private:
    static constexpr int level_count = 15, absent = 31;
    static constexpr int last_doublings = 30; // the last level takes all that are larger, in cells as wide as the world
    static constexpr std::uint32_t none = 0xFFFFFFFF;
    static constexpr double cell_aspect = 8; // its height over its width

    /// The low bits of a cell's numbers: enough to tell apart those of one question. `u` and `v` are level and `w` is
    /// up.
    struct Key {
        std::uint32_t row; // the level, and under it a sum of u and w
        std::uint32_t v;
    };
    static constexpr int w_shift = 14, level_shift = 27;
    static constexpr std::uint32_t most_cells = 1 << (level_shift - w_shift); // of one question
    static std::uint32_t row_of(std::uint32_t sum, int level) {
        return (sum & ((1U << level_shift) - 1)) | static_cast<std::uint32_t>(level) << level_shift;
    }

    struct Cell {
        long long u, v, w;

        std::uint32_t sum() const { return static_cast<std::uint32_t>(u + (w << w_shift)); }
    };

    struct Entry {
        Bounds bounds;
        Key key{row_of(0, absent), 0};
        std::uint32_t next = none, previous = none; // in its bucket

        int level() const { return static_cast<int>(key.row >> level_shift); }
    };

    struct Level {
        std::uint32_t count = 0;
        float widest = 0, tallest = 0; // of any item that it has held
    };

    template <class Visit>
    void scan(const Bounds& bounds, unsigned levels, Visit& visit) const {
        for (std::uint32_t item = 0; item < entries_.size(); ++item) {
            if ((levels >> entries_[item].level() & 1) != 0 && overlap(entries_[item].bounds, bounds)) visit(item);
        }
    }

    /// Returns false, having done nothing, if a scan would be quicker.
    template <class Visit>
    bool look_up(const Bounds& bounds, int level, Visit& visit) const {
        constexpr float rounding = 1.001f;
        // An item may reach in from the cell before.
        const Cell low =
                       cell_of(bounds.min, level, levels_[level].widest * rounding, levels_[level].tallest * rounding),
                   high = cell_of(bounds.max, level, 0, 0);
        const auto rows = static_cast<std::uint64_t>(high.u - low.u),
                   length = static_cast<std::uint64_t>(high.v - low.v),
                   storeys = static_cast<std::uint64_t>(high.w - low.w); // each less 1
        if ((rows | length | storeys) >= most_cells ||
            (rows + 1) * (length + 1) * (storeys + 1) > min(entries_.size(), most_cells))
            return false;

        const auto first_v = static_cast<std::uint32_t>(low.v), end_v = static_cast<std::uint32_t>(high.v + 1);
        for (Cell start = low; start.w <= high.w; ++start.w) {
            const std::uint32_t first_sum = start.sum(), end_sum = first_sum + static_cast<std::uint32_t>(rows + 1);
            for (std::uint32_t sum = first_sum; sum != end_sum; ++sum) {
                for (Key key{row_of(sum, level), first_v}; key.v != end_v; ++key.v) {
                    for (std::uint32_t item = buckets_[bucket_of(key)]; item != none; item = entries_[item].next) {
                        const Entry& entry = entries_[item];
                        if (entry.key.row == key.row && entry.key.v == key.v && overlap(entry.bounds, bounds))
                            visit(item);
                    }
                }
            }
        }
        return true;
    }

    /// Neighbours along v share a cache line.
    std::uint32_t bucket_of(Key key) const {
        constexpr std::uint64_t scatter = 0x9E3779B97F4A7C15; // large and odd
        return (static_cast<std::uint32_t>(key.row * scatter >> 32) + key.v) & (buckets_.size() - 1);
    }

    /// Of the cell so many rows from an item's last one, supposing that it was in the finest grid in use.
    AMBLE_INLINE std::uint32_t bucket_beside(std::uint32_t item, int rows) const {
        const Key& key = entries_[item].key;
        const int level = lowest_bit(levels_in_use_ | 1U << level_count);
        return bucket_of({row_of(key.row + static_cast<std::uint32_t>(rows), level), key.v});
    }

    /// The cell of a point that is moved back along both level axes, and along the third.
    AMBLE_INLINE Cell cell_of(const Position& position, int level, double back, double down) const {
        // A sum with this is positive, so that it rounds down. Its half puts the ground in the middle of a storey.
        constexpr double furthest = 0x1p40 + 0.5; // cells
        const double per_unit = finest_per_unit_ / (1 << (level < level_count - 1 ? level : last_doublings));
        const auto whole = [](double cells) {
            return static_cast<long long>(clamp(cells + furthest, 1.0, 2 * furthest));
        };
        return {whole((position.*u_axis_ - back) * per_unit), whole((position.*v_axis_ - back) * per_unit),
                whole((position.*w_axis_ - down) * (per_unit / cell_aspect))};
    }

    void link(std::uint32_t item);

    double Position::*u_axis_, Position::*v_axis_, Position::*w_axis_;
    double finest_per_unit_; // cells
    Array<Entry> entries_;
    Array<std::uint32_t> buckets_; // a power of two long
    Level levels_[level_count];
    unsigned levels_in_use_ = 0;
};

} // namespace amble::detail
