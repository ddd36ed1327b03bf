#pragma once

#include <string>
#include <string_view>

namespace amble::tool {

/// From UTF-8, UTF-16, UTF-32 or Latin-1. A byte-order mark is kept.
std::string to_utf8(std::string_view bytes);

} // namespace amble::tool
