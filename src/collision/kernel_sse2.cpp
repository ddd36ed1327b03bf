// The kernel on four lanes, for every x86-64 CPU.
#include "kernel.hpp"

#ifdef AMBLE_HAS_SSE2

#include "../math/lanes_sse2.hpp"

namespace amble::detail::sse2 {

#include "kernel_distance.inl"
#include "kernel_search.inl"

} // namespace amble::detail::sse2

const amble::detail::Kernel amble::detail::sse2_kernel{"SSE2", sse2::prepare, sse2::sweep, sse2::deepest};

#endif
