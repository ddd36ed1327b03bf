#include "grid.hpp"

namespace amble::detail {
namespace {

constexpr double finest_cell_metres = 2;

bool is_up(const Space& space, Axis axis, Axis opposite) { return space.up == axis || space.up == opposite; }

} // namespace

Grid::Grid(const Space& space)
    : u_axis_(is_up(space, Axis::x, Axis::minus_x) ? &Position::y : &Position::x),
      v_axis_(is_up(space, Axis::z, Axis::minus_z) ? &Position::y : &Position::z),
      finest_(finest_cell_metres * space.units_per_metre) {}

bool Grid::reserve(Memory& memory, std::uint32_t count) {
    constexpr std::uint32_t buckets_per_item = 4;
    if (count <= entries_.size()) return true;
    std::uint32_t bucket_count = max(buckets_.size(), std::uint32_t{1});
    while (bucket_count / buckets_per_item < count) bucket_count *= 2;
    if (bucket_count > buckets_.size()) {
        if (!buckets_.grow_to(memory, bucket_count)) return false;
        for (std::uint32_t bucket = 0; bucket < bucket_count; ++bucket) buckets_[bucket] = none;
        for (std::uint32_t item = 0; item < entries_.size(); ++item) {
            if (entries_[item].present) link(item);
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
    std::uint8_t level = 0;
    while (level < level_count - 1 && cell_width(level) < width) ++level;
    entries_[item] = {bounds, key_of(cell_of(bounds.min, level)), none, level, true};
    link(item);
    widest_[level] = max(widest_[level], static_cast<float>(width));
    ++count_;
    ++count_at_level_[level];
    levels_in_use_ |= 1U << level;
}

void Grid::remove(std::uint32_t item) {
    Entry& entry = entries_[item];
    std::uint32_t* link_to_it = &buckets_[bucket_of(entry.key, entry.level)];
    while (*link_to_it != item) link_to_it = &entries_[*link_to_it].next;
    *link_to_it = entry.next;
    entry.present = false;
    --count_;
    if (--count_at_level_[entry.level] == 0) levels_in_use_ &= ~(1U << entry.level);
}

void Grid::clear() {
    for (std::uint32_t bucket = 0; bucket < buckets_.size(); ++bucket) buckets_[bucket] = none;
    for (std::uint32_t item = 0; item < entries_.size(); ++item) entries_[item].present = false;
    for (std::uint32_t& count : count_at_level_) count = 0;
    count_ = levels_in_use_ = 0;
}

Grid::Cell Grid::cell_of(const Position& position, int level) const {
    constexpr double furthest = 1e15; // cells: keeps any question within an integer
    const double per_unit = 1 / cell_width(level);
    return {floor_to_integer(clamp(position.*u_axis_ * per_unit, -furthest, furthest)),
            floor_to_integer(clamp(position.*v_axis_ * per_unit, -furthest, furthest))};
}

void Grid::link(std::uint32_t item) {
    Entry& entry = entries_[item];
    std::uint32_t& head = buckets_[bucket_of(entry.key, entry.level)];
    entry.next = head;
    head = item;
}

} // namespace amble::detail
