#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace amble::tool {

/// Removes a row from `text`, and returns its cells unquoted. That is one line, unless a quoted cell runs on. Nothing
/// if a quote is not closed. Where spaces separate, a run of them counts as one.
std::optional<std::vector<std::string>> take_record(std::string_view& text, char separator, char quote);

} // namespace amble::tool
