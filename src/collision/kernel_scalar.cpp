// The kernel one shape at a time, for any CPU.
#include "../math/lanes_scalar.hpp"
#include "kernel.hpp"

namespace amble::detail::scalar {
namespace { // so that what is called once is inlined at -Os too

#include "kernel_distance.inl"
#include "kernel_search.inl"

} // namespace
} // namespace amble::detail::scalar

const amble::detail::Kernel amble::detail::scalar_kernel{"scalar", scalar::prepare, scalar::sweep, scalar::deepest};
