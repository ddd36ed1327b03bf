// A camera between two ticks.
#include "rig.hpp"
#include "tilt.hpp"

#include <cstring>

namespace amble {

using namespace detail;

namespace {

void lerp_shape(const CameraShape& from, CameraShape& to, float fraction) {
    constexpr std::size_t count = sizeof(CameraShape) / sizeof(float);
    float starts[count], ends[count];
    std::memcpy(starts, &from, sizeof from);
    std::memcpy(ends, &to, sizeof to);
    constexpr std::size_t vectorised = takes_shortcuts ? count / 4 * 4 : 0; // compilers do that for whole fours
    for (std::size_t i = 0; i != vectorised; ++i) ends[i] = lerp(starts[i], ends[i], fraction);
    for (std::size_t i = vectorised; i < count; ++i) ends[i] = lerp(starts[i], ends[i], fraction);
    std::memcpy(static_cast<void*>(&to), ends, sizeof to);
}

} // namespace

CameraState interpolate(const CameraState& previous, const CameraState& current, float fraction) {
    CameraState between = current;
    if (fraction >= 1) return between;
    fraction = max(fraction, 0.0f);
    CameraState earlier = previous;
    if (const TiltEasing* easing = tilt_easing.load(std::memory_order_relaxed))
        easing->interpolate(earlier, between, fraction);
    CameraState::Internal& now = between.internal;
    lerp_shape(earlier.internal, now, fraction);
    now.feet = lerp(earlier.internal.feet, now.feet, fraction);
    now.crouching |= earlier.internal.crouching;
    now.ride.undrawn = 1 - fraction;
    between.yaw = wrap_degrees(between.yaw - now.yaw_drift * (1 - fraction));
    between.pitch -= now.pitch_drift * (1 - fraction);
    return between;
}

} // namespace amble
