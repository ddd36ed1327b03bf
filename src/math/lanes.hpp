// The widest lanes that every CPU of this kind has, for code that is compiled only once.
#pragma once

#include "hints.hpp"

#if defined(AMBLE_HAS_SSE2)
#include "lanes_sse2.hpp"
namespace amble::detail {
namespace simd = sse2;
}
#elif defined(AMBLE_HAS_NEON)
#include "lanes_neon.hpp"
namespace amble::detail {
namespace simd = neon;
}
#else
#include "lanes_scalar.hpp"
namespace amble::detail {
namespace simd = scalar;
}
#endif
