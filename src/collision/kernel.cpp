#include "kernel.hpp"

namespace amble {
namespace detail {

bool wins_tie(const Hit& hit, const Hit& rival) {
    if (hit.time != rival.time) return hit.time < rival.time;
    bool wins_by_zeros = false; // two hits may be equal but for the signs of those
    for (const auto vector : {&Hit::normal, &Hit::point, &Hit::face}) {
        for (const auto axis : {&Vec3::y, &Vec3::x, &Vec3::z}) {
            const float own = hit.*vector.*axis, other = rival.*vector.*axis;
            if (own != other) return own < other;
            if (bits_of(own) != bits_of(other)) wins_by_zeros = bits_of(own) == 0;
        }
    }
    if (hit.moving != rival.moving) return rival.moving;
    const Surface &own = hit.surface, &other = rival.surface;
    if (own.body != other.body) return own.body < other.body;
    return own.material != other.material ? own.material < other.material : wins_by_zeros;
}

const Kernel& best_kernel() {
#if defined(AMBLE_HAS_AVX2)
    return __builtin_cpu_supports("avx2") ? avx2_kernel : sse2_kernel;
#elif defined(AMBLE_HAS_SSE2)
    return sse2_kernel;
#elif defined(AMBLE_HAS_NEON)
    return neon_kernel;
#else
    return scalar_kernel;
#endif
}

} // namespace detail

const char* simd_name() { return detail::best_kernel().name; }

} // namespace amble
