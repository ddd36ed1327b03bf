// Each function narrows its argument to where a few terms of the Taylor series are as exact as a float.
#include "scalar.hpp"

#include <cstdint>
#include <cstring>

namespace amble::detail {
namespace {

constexpr float radians_per_degree = 0.017453292519943295f;
constexpr float degrees_per_radian = 57.29577951308232f;
constexpr float ln_2 = 0.6931471805599453f;
constexpr int mantissa_bits = 23, exponent_bias = 127;

/// a + b x + c x^2 and so on. Taken in pairs, the terms need not wait for each other.
constexpr float polynomial(float /*x*/, float a) { return a; }

template <class... Terms>
constexpr float polynomial(float x, float a, float b, float c, Terms... rest) {
    return (a + b * x) + (x * x) * polynomial(x, c, rest...);
}

float power_of_two(int exponent) {
    const auto bits = static_cast<std::uint32_t>(exponent + exponent_bias) << mantissa_bits;
    float result = 0;
    std::memcpy(&result, &bits, sizeof result);
    return result;
}

/// 1 - exp(-x), for x within half of ln 2 either side of 0.
float small_decay(float x) {
    return x * polynomial(-x, 1.0f, 1.0f / 2, 1.0f / 6, 1.0f / 24, 1.0f / 120, 1.0f / 720, 1.0f / 5040);
}

/// exp(-x), for x that is not negative.
float exp_of_minus(float x) {
    constexpr float vanishes = 60; // well short of the denormals
    if (!(x < vanishes)) return 0;
    const int halvings = static_cast<int>((x + ln_2 / 2) * (1 / ln_2)); // the nearest whole number of them
    return (1 - small_decay(x - static_cast<float>(halvings) * ln_2)) * power_of_two(-halvings);
}

float natural_log(float value) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    const int exponent = static_cast<int>(bits >> mantissa_bits) - exponent_bias;
    const float mantissa = value * power_of_two(-exponent);
    const float s = (mantissa - 1) / (mantissa + 1); // ln(mantissa) = 2 atanh(s)
    return static_cast<float>(exponent) * ln_2 +
           2 * s * polynomial(s * s, 1.0f, 1.0f / 3, 1.0f / 5, 1.0f / 7, 1.0f / 9, 1.0f / 11, 1.0f / 13);
}

} // namespace

float wrap_whole_turns(float degrees) {
    constexpr float absurd = 1e9f;
    if (!(std::fabs(degrees) < absurd)) return 0;
    const double angle = degrees;
    return static_cast<float>(angle - 360 * static_cast<double>(floor_to_integer(angle / 360 + 0.5)));
}

SinCos sin_cos(float degrees) {
    const float angle = zero_if_tiny(wrap_degrees(degrees));
    const int quarters = static_cast<int>(angle * (1.0f / 90) + 2.5f) - 2; // the nearest; 2 keeps the cast positive
    const float x = (angle - 90 * static_cast<float>(quarters)) * radians_per_degree;
    const float s = x * polynomial(x * x, 1.0f, -1.0f / 6, 1.0f / 120, -1.0f / 5040, 1.0f / 362880);
    const float c = polynomial(x * x, 1.0f, -1.0f / 2, 1.0f / 24, -1.0f / 720, 1.0f / 40320);
    const float turned[] = {s, c, -s, -c};
    return {turned[static_cast<unsigned>(quarters) % 4], turned[static_cast<unsigned>(quarters + 1) % 4]};
}

float atan2_degrees(float y, float x) {
    const float across = std::fabs(y), along = std::fabs(x);
    if (across == 0) return x < 0 ? 180 : 0;
    constexpr float tan_22_5 = 0.41421356f;
    const float low = min(across, along), high = max(across, along);
    const bool from_diagonal = low > tan_22_5 * high;
    const float t = zero_if_tiny(from_diagonal ? (low - high) / (low + high) : low / high);
    const float series = polynomial(t * t, 1.0f, -1.0f / 3, 1.0f / 5, -1.0f / 7, 1.0f / 9, -1.0f / 11, 1.0f / 13);
    float angle = t * series * degrees_per_radian + (from_diagonal ? 45.0f : 0.0f);
    if (across > along) angle = 90 - angle;
    if (x < 0) angle = 180 - angle;
    return y < 0 ? -angle : angle;
}

float damping_factor(float rate, float seconds) {
    if (!(rate > 0 && seconds > 0)) return 0;
    if (rate > FLT_MAX) return 1;
    const float x = rate * seconds;
    return x < ln_2 / 2 ? small_decay(x) : 1 - exp_of_minus(x);
}

float power(float base, float exponent) {
    if (exponent == 1 || base >= 1) return base;
    return base >= FLT_MIN ? exp_of_minus(max(0.0f, -exponent * natural_log(base))) : 0;
}

} // namespace amble::detail
