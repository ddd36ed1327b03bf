// Small changes to a word. They need only the standard library.
#pragma once

#include "../../src/settings/edit_distance.hpp"

#include <string>
#include <string_view>

namespace amble::tool {

/// Without white space at either end, no-break spaces included.
inline std::string_view trim(std::string_view text) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!text.empty() && (is_space(text.front()) || text.starts_with(no_break_space)))
        text.remove_prefix(is_space(text.front()) ? 1 : no_break_space.size());
    while (!text.empty() && (is_space(text.back()) || text.ends_with(no_break_space)))
        text.remove_suffix(is_space(text.back()) ? 1 : no_break_space.size());
    return text;
}

/// Changes ASCII letters only.
inline std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter = detail::lower(letter);
    return lower;
}

/// The library's edit distance.
inline std::size_t slips_between(std::string_view word, std::string_view name) {
    return static_cast<std::size_t>(detail::edit_distance(word.data(), word.size(), name.data(), name.size()));
}

} // namespace amble::tool
