// How much input is accepted, so that a damaged file is refused at once instead of exhausting the machine.
// docs/formats.md states each of these.
#pragma once

#include <cstddef>

namespace amble::tool::limits {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

constexpr std::size_t model_file_bytes = 1024 * mebibyte; ///< Any one file of a model.
constexpr std::size_t text_file_bytes = 256 * mebibyte;   ///< A day of input recorded at 60 ticks a second.
constexpr std::size_t geometry_bytes = 1024 * mebibyte;   ///< Meshes, skins and clips, once unpacked.
constexpr std::size_t image_bytes = 2048 * mebibyte;      ///< All of a model's images, once unpacked.
constexpr int image_side = 16384;                         ///< Pixels; the most that graphics cards take.

constexpr std::size_t node_depth = 1024; ///< Long rigs reach about a hundred.

/// These count every instance of a mesh.
constexpr std::size_t triangles = 20'000'000;
constexpr std::size_t vertices = 3 * triangles;

/// Tests of a corner against a triangle in cutting up an OBJ's concave faces: so many for each corner, which ordinary
/// faces never reach, and a reserve for the whole file that takes about a second.
constexpr long concave_tests_per_corner = 32;
constexpr long concave_tests = 100'000'000;

constexpr double coordinate = 1e9;     ///< File units. Leaves room for areas and volumes in a float.
constexpr double script_seconds = 1e6; ///< Eleven days. A later time is a date or a slip, and would never end.

} // namespace amble::tool::limits
