#include "grid.hpp"

namespace amble::detail {
namespace {

constexpr double finest_cell_metres = 2;

} // namespace

Grid::Grid(const Space& space) {
    static constexpr double Position::*axes[] = {&Position::x, &Position::y, &Position::z};
    const unsigned up = static_cast<unsigned>(space.up);
    u_axis_ = axes[(up + 2) % 3];
    v_axis_ = axes[(up + 1) % 3];
    w_axis_ = axes[up % 3];
    finest_per_unit_ = space.units_per_metre > 0 ? 1 / (finest_cell_metres * space.units_per_metre) : 0;
}

bool Grid::reserve(Memory& memory, std::uint32_t count) {
    constexpr std::uint32_t buckets_per_item = 4;
    if (count <= entries_.size()) return true;
    std::uint32_t bucket_count = max(buckets_.size(), std::uint32_t{1});
    while (bucket_count / buckets_per_item < count) bucket_count *= 2;
    if (bucket_count > buckets_.size()) {
        if (!buckets_.grow_zeroed(memory, bucket_count, sizeof(std::uint32_t))) return false;
        for (std::uint32_t bucket = 0; bucket < bucket_count; ++bucket) buckets_[bucket] = none;
        for (std::uint32_t item = 0; item < entries_.size(); ++item) {
            if (entries_[item].level() != absent) link(item);
        }
    }
    return entries_.grow_to(memory, count);
}

void Grid::release(Memory& memory) {
    entries_.release(memory);
    buckets_.release(memory);
}

void Grid::insert(std::uint32_t item, const Bounds& bounds) {
    const double width = max(bounds.max.*u_axis_ - bounds.min.*u_axis_, bounds.max.*v_axis_ - bounds.min.*v_axis_);
    const double height = bounds.max.*w_axis_ - bounds.min.*w_axis_;
    const double finest_cells = max(width, height / cell_aspect) * finest_per_unit_;
    int level = 0;
    while (level < level_count - 1 && 1 << level < finest_cells) ++level;
    entries_[item].bounds = bounds;
    const Cell cell = cell_of(bounds.min, level, 0, 0);
    entries_[item].key = {row_of(cell.sum(), level), static_cast<std::uint32_t>(cell.v)};
    link(item);
    Level& own = levels_[level];
    own = {own.count + 1, max(own.widest, static_cast<float>(width)), max(own.tallest, static_cast<float>(height))};
    levels_in_use_ |= 1U << level;
}

void Grid::remove(std::uint32_t item) {
    Entry& entry = entries_[item];
    (entry.previous != none ? entries_[entry.previous].next : buckets_[bucket_of(entry.key)]) = entry.next;
    if (entry.next != none) entries_[entry.next].previous = entry.previous;
    if (--levels_[entry.level()].count == 0) levels_in_use_ &= ~(1U << entry.level());
    entry.key = Entry{}.key;
}

void Grid::clear() {
    for (std::uint32_t bucket = 0; bucket < buckets_.size(); ++bucket) buckets_[bucket] = none;
    for (std::uint32_t item = 0; item < entries_.size(); ++item) entries_[item].key.row |= row_of(0, absent);
    for (Level& level : levels_) level.count = 0;
    levels_in_use_ = 0;
}

void Grid::link(std::uint32_t item) {
    Entry& entry = entries_[item];
    std::uint32_t& head = buckets_[bucket_of(entry.key)];
    if (head != none) entries_[head].previous = item;
    entry.previous = none;
    entry.next = head;
    head = item;
}

} // namespace amble::detail
