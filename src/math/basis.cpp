#include "basis.hpp"

namespace amble::detail {

Vec3 Basis::turned_from_game(float x, float y, float z) const {
    const Vec3 a{x, y, z}, up = along(space_.up), back = -along(space_.forward);
    return {dot(a, cross(up, back)), dot(a, up), dot(a, back)};
}

Vec3 Basis::turned_to_game(float x, float y, float z) const {
    const Vec3 up = along(space_.up), back = -along(space_.forward);
    return cross(up, back) * x + up * y + back * z;
}

} // namespace amble::detail
