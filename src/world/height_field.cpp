// Height fields. A box finds its cells by division, so they need no tree.
#include "height_field.hpp"

#include "../support/outcome.hpp"

namespace amble {
namespace detail {
namespace {

struct CellSpan {
    std::size_t begin, end;
};

/// The cells along one axis that a box touches, if only at their border.
CellSpan cells_in(const Bounds& box, double Position::*axis, double spacing, std::size_t samples) {
    constexpr double rounding = 1e-6; // cells
    const auto cell = [&](double at) {
        return static_cast<std::size_t>(clamp(at, 0.0, static_cast<double>(samples - 1)));
    };
    return {cell(box.min.*axis / spacing - rounding), cell(box.max.*axis / spacing + rounding + 1)};
}

void add_field_shapes(const StoredShape& shape, const Placement& placement, const Bounds& box, Surface surface,
                      ShapeSink& sink) {
    const HeightField& field = *static_cast<const HeightField*>(shape.data);
    const Bounds local = placement.is_identity ? box : placement.local_bounds(box);
    const CellSpan columns = cells_in(local, field.across, field.spacing, field.columns),
                   rows = cells_in(local, field.along, field.spacing, field.rows);
    const double one_end = local.min.*field.up * field.up_sign, other_end = local.max.*field.up * field.up_sign;
    const double low = min(one_end, other_end), high = max(one_end, other_end);
    const bool flipped = field.faces_down != placement.mirrors();

    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        for (std::size_t column = columns.begin; column < columns.end; ++column) {
            const std::size_t cell = row * (field.columns - 1) + column;
            const float *near_row = field.heights + row * field.columns + column, *far_row = near_row + field.columns;
            if (min(min(near_row[0], near_row[1]), min(far_row[0], far_row[1])) > high ||
                max(max(near_row[0], near_row[1]), max(far_row[0], far_row[1])) < low || field.is_hole(cell))
                continue;
            const auto corner = [&](std::size_t right, std::size_t back) {
                const Position point = field.local(static_cast<double>(column + right), static_cast<double>(row + back),
                                                   (back == 0 ? near_row : far_row)[right]);
                return placement.is_identity ? point : placement.to_world(point);
            };
            const Position first = corner(0, 0), last = corner(1, 1), behind = corner(0, 1), beside = corner(1, 0);
            if (field.materials != nullptr) surface.material = field.materials[cell];
            sink.add_triangle(first, flipped ? last : behind, flipped ? behind : last, surface);
            sink.add_triangle(first, flipped ? beside : last, flipped ? last : beside, surface);
        }
    }
}

bool keeps_solid(const BodyOptions& options, Outcome& outcome) {
    return !options.volume || refuse(outcome, "body: a height field encloses nothing, so it cannot be a volume");
}

void stand_field(StoredShape& shape, Axis up) {
    constexpr double Position::*axes[] = {&Position::x, &Position::y, &Position::z};
    HeightField& field = *static_cast<HeightField*>(shape.data);
    const int axis = static_cast<int>(up) % 3;
    field.up = axes[axis];
    field.across = axes[axis == 0 ? 1 : 0];
    field.along = axes[axis == 2 ? 1 : 2];
    field.up_sign = up >= Axis::minus_x ? -1 : 1;
    field.faces_down = (axis == 1) != (field.up_sign > 0);

    // One cell more than there are, since a float may round the last border inward.
    const Vec3 first = field.local(0, 0, shape.bounds.min.y) - Position{};
    const Vec3 last =
        field.local(static_cast<double>(field.columns), static_cast<double>(field.rows), shape.bounds.max.y) -
        Position{};
    shape.bounds = {min(first, last), max(first, last)};
}

constexpr ShapeKind height_field_kind{add_field_shapes, nullptr, keeps_solid, stand_field, nullptr};

} // namespace

bool check_field(const HeightFieldData& data, Outcome& outcome) {
    constexpr std::size_t most_along = 1 << 20, most_samples = 1 << 28;
    if (data.heights == nullptr) return refuse(outcome, "height field: heights is null");
    if (min(data.columns, data.rows) < 2 || max(data.columns, data.rows) > most_along ||
        data.columns > most_samples / data.rows) {
        return refuse(outcome,
                      "height field: it has %lu by %lu samples, but needs 2 to %lu each way, and at most %lu in all",
                      printable(data.columns), printable(data.rows), printable(most_along), printable(most_samples));
    }
    if (!check_measure("height field: a spacing", data.spacing, outcome) ||
        !check_measure("height field: a side", data.spacing * static_cast<float>(max(data.columns, data.rows) - 1),
                       outcome))
        return false;
    for (std::size_t i = 0; i < data.columns * data.rows; ++i) {
        if (std::fabs(data.heights[i]) <= world_edge) continue;
        return refuse(outcome, "height field: the height in column %lu of row %lu is not a number, or is beyond %g",
                      printable(i % data.columns), printable(i / data.columns), world_edge);
    }
    return true;
}

StoredShape field_shape(HeightField& field) {
    Box bounds{{0, field.heights[0], 0}, {0, field.heights[0], 0}};
    for (std::size_t i = 0; i < field.columns * field.rows; ++i) {
        bounds.min.y = min(bounds.min.y, field.heights[i]);
        bounds.max.y = max(bounds.max.y, field.heights[i]);
    }
    return {&height_field_kind, &field, bounds, field.materials != nullptr};
}

namespace {

bool build_field(const ShapeRecipe& recipe, Memory& memory, StoredShape& shape, Outcome& outcome) {
    const HeightFieldData& data = recipe.field;
    if (!check_field(data, outcome)) return false;
    const std::size_t samples = data.columns * data.rows, cells = (data.columns - 1) * (data.rows - 1);
    const std::size_t material_bytes = data.materials != nullptr ? cells : 0,
                      hole_bytes = data.holes != nullptr ? (cells + 7) / 8 : 0;
    const std::size_t bytes = sizeof(HeightField) + samples * sizeof(float) + material_bytes + hole_bytes;
    void* place = memory.allocate(bytes);
    if (place == nullptr) return refuse(outcome, "height field: no memory for its %lu bytes", printable(bytes));

    auto* field = new (place) HeightField{};
    auto* heights = reinterpret_cast<float*>(field + 1);
    auto *materials = reinterpret_cast<std::uint8_t*>(heights + samples), *holes = materials + material_bytes;
    field->columns = data.columns;
    field->rows = data.rows;
    field->spacing = data.spacing;
    field->heights = heights;
    std::memcpy(heights, data.heights, samples * sizeof(float));
    if (data.materials != nullptr) {
        std::memcpy(materials, data.materials, cells);
        field->materials = materials;
    }
    if (data.holes != nullptr) {
        std::memset(holes, 0, hole_bytes);
        for (std::size_t i = 0; i < cells; ++i)
            holes[i / 8] |= static_cast<std::uint8_t>(data.holes[i] != 0 ? 1 << i % 8 : 0);
        field->holes = holes;
    }
    shape = field_shape(*field);
    return true;
}

} // namespace
} // namespace detail

ShapeData ShapeData::height_field(const HeightFieldData& field) { return ShapeData({detail::build_field, {}, field}); }

} // namespace amble
