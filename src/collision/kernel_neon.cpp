// The kernel on four lanes, for AArch64.
#include "kernel.hpp"

#ifdef AMBLE_HAS_NEON

#include "../math/lanes_neon.hpp"

namespace amble::detail::neon {

#include "kernel_distance.inl"
#include "kernel_search.inl"

} // namespace amble::detail::neon

const amble::detail::Kernel amble::detail::neon_kernel{"NEON", neon::prepare, neon::sweep, neon::deepest};

#endif
