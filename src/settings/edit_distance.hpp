// How far a misspelt name is from a right one. The tool suggests its own names by this too.
#pragma once

#include <cstddef>

namespace amble::detail {

constexpr char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// The letters to add, drop, change or swap with the next, to make one from the other (optimal string alignment).
/// Ignores letter case, and all of `word` past its 63rd letter.
inline int edit_distance(const char* word, std::size_t word_length, const char* name, std::size_t name_length) {
    constexpr std::size_t longest = 63;
    const std::size_t length = word_length < longest ? word_length : longest;
    const auto least = [](int a, int b) { return a < b ? a : b; };
    const auto same = [&](std::size_t i, std::size_t k) { return lower(word[i - 1]) == lower(name[k - 1]); };
    int rows[3][longest + 1] = {};
    for (std::size_t i = 0; i <= length; ++i) rows[0][i] = static_cast<int>(i);
    for (std::size_t k = 1; k <= name_length; ++k) {
        int* row = rows[k % 3];
        const int *above = rows[(k + 2) % 3], *two_above = rows[(k + 1) % 3];
        row[0] = static_cast<int>(k);
        for (std::size_t i = 1; i <= length; ++i) {
            row[i] = least(above[i - 1] + (same(i, k) ? 0 : 1), least(above[i], row[i - 1]) + 1);
            if (i > 1 && k > 1 && same(i, k - 1) && same(i - 1, k)) row[i] = least(row[i], two_above[i - 2] + 1);
        }
    }
    return rows[name_length % 3][length];
}

} // namespace amble::detail
