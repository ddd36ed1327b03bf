#include "../math/strict_float.hpp"

#include <amble/types.hpp>

namespace amble {

// Builds with no CMake need it spelt out. A test holds it to the version in CMakeLists.txt.
const char* version() { return "0.2.0"; }

// `./run portability --pin` raises this whenever the pinned hash changes.
int simulation_revision() { return 19; }

} // namespace amble
