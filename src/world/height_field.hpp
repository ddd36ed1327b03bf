// A height field as a world holds it.
#pragma once

#include "stored_shape.hpp"

namespace amble::detail {

/// The start of a field's one allocation. After it come the heights, a byte a cell of materials and a bit a cell of
/// holes, unless those are in a baked file.
struct HeightField {
    std::size_t columns, rows;
    double spacing;
    const float* heights;
    const std::uint8_t *materials, *holes; // each may be null
    double Position::*across, Position::*along, Position::*up;
    double up_sign;
    bool faces_down; // as its corners are listed

    Position local(double column, double row, float height) const {
        Position point;
        point.*across = column * spacing;
        point.*along = row * spacing;
        point.*up = height * up_sign;
        return point;
    }

    bool is_hole(std::size_t cell) const { return holes != nullptr && (holes[cell / 8] >> cell % 8 & 1) != 0; }
};

/// Checks the measures and the heights.
bool check_field(const HeightFieldData& data, Outcome& outcome);
/// The shape of a field that has its samples, with y up.
StoredShape field_shape(HeightField& field);

} // namespace amble::detail
