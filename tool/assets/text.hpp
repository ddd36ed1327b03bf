// Text as people type and save it.
#pragma once

#include "assets/words.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace amble::tool {

/// As `to_utf8`, with no byte-order mark, and with CRLF or CR turned into '\n'.
/// Throws InputError, naming `source`, if the bytes are not text.
std::string decode_text(std::string_view bytes, const std::string& source);

/// Whether `decode_text` is likely to succeed, judged from the first bytes.
bool looks_like_text(std::string_view bytes);

/// The whole of `word` as a decimal number: "-1.5", "+2", ".5", "1e-3", "inf". Refuses NaN, hexadecimal, spaces, units
/// and overflow. Correctly rounded, in any locale.
std::optional<double> parse_number(std::string_view word);

/// As `parse_number`, but rounded once, straight to a float.
std::optional<float> parse_float(std::string_view word);

/// The candidate that `word` is most likely a slip for, or "" if none is close. Ignores letter case.
std::string nearest_name(std::string_view word, const std::vector<std::string>& candidates);

/// Removes and returns the first line of `text`, without its '\n'.
std::string_view take_line(std::string_view& text);

/// With '?' for each character that a terminal or a window would obey and not show. All that is printed of a user's
/// text goes through this.
std::string printable(std::string_view text);

/// The user's words, fit for a one-line message: quoted, shortened if long, and free of control characters.
std::string in_quotes(std::string_view text);

/// To three digits, or to a whole number, and with no exponent: "2000", "6.25", "0.00001".
std::string plain_figure(double number);

/// "512 bytes", "256 MiB".
std::string size_as_text(std::size_t bytes);

} // namespace amble::tool
