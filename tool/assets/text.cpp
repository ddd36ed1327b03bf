#include "assets/text.hpp"

#include "assets/input_error.hpp"
#include "assets/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <numeric>

namespace amble::tool {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

enum class Encoding { bytes, utf16_little, utf16_big };

/// Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
Encoding encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return Encoding::utf16_little;
    if (bytes.starts_with("\xFE\xFF")) return Encoding::utf16_big;
    if (bytes.size() >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3]) return Encoding::utf16_little;
    if (bytes.size() >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3]) return Encoding::utf16_big;
    return Encoding::bytes;
}

bool continues_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

void append_utf8(std::string& text, char32_t code) {
    constexpr unsigned lead_bits[] = {0, 0xC0, 0xE0, 0xF0};
    const int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += static_cast<char>(lead_bits[following] | code >> (6 * following));
    for (int i = following - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::string from_utf16(std::string_view bytes, Encoding encoding, const std::string& source) {
    if (bytes.size() % 2 != 0) throw InputError(source, "", "the UTF-16 text is cut off in the middle of a character");
    const std::size_t high = encoding == Encoding::utf16_little ? 1 : 0;
    const auto unit_at = [&](std::size_t i) -> char32_t {
        return static_cast<unsigned char>(bytes[i + high]) << 8 | static_cast<unsigned char>(bytes[i + 1 - high]);
    };
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 2) {
        char32_t code = unit_at(i);
        if ((code & 0xFC00) == 0xD800 && i + 2 < bytes.size() && (unit_at(i + 2) & 0xFC00) == 0xDC00) {
            i += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit_at(i) & 0x3FF));
        }
        append_utf8(text, (code & 0x1FF800) == 0xD800 ? U'\uFFFD' : code);
    }
    return text;
}

bool is_utf8(std::string_view text) {
    for (std::size_t i = 0; i < text.size();) {
        const auto lead = static_cast<unsigned char>(text[i++]);
        if (lead < 0x80) continue;
        if (lead < 0xC2 || lead > 0xF4) return false;
        for (int following = 1 + (lead >= 0xE0) + (lead >= 0xF0); following > 0; --following)
            if (i == text.size() || !continues_character(text[i++])) return false;
    }
    return true;
}

std::string from_latin1(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) append_utf8(text, static_cast<unsigned char>(byte));
    return text;
}

void unify_line_ends(std::string& text) {
    if (text.find('\r') == std::string::npos) return;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && text[i + 1] == '\n') continue;
        text[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
    text.resize(kept);
}

/// `std::from_chars`, which libc++ has only for whole numbers. There the locale must be "C", as it is in a browser.
template <typename Number>
std::from_chars_result read_decimal(std::string_view word, Number& value) {
#ifdef __cpp_lib_to_chars
    return std::from_chars(word.data(), word.data() + word.size(), value);
#else
    const std::string text(word.substr(0, word.starts_with('+') ? 0 : word.find_first_of("xX \t\n\v\f\r")));
    char* stop = nullptr;
    errno = 0;
    if constexpr (std::is_same_v<Number, float>) value = std::strtof(text.c_str(), &stop);
    if constexpr (std::is_same_v<Number, double>) value = std::strtod(text.c_str(), &stop);
    if constexpr (std::is_same_v<Number, long double>) value = std::strtold(text.c_str(), &stop);
    return {word.data() + (stop - text.c_str()), errno == ERANGE ? std::errc::result_out_of_range : std::errc{}};
#endif
}

template <typename Number>
std::optional<Number> parse_decimal(std::string_view word) {
    constexpr std::string_view typeset_minus = "\xE2\x88\x92";
    const bool negative = word.starts_with('-') || word.starts_with(typeset_minus);
    if (word.starts_with(typeset_minus))
        word.remove_prefix(typeset_minus.size());
    else if (negative || word.starts_with('+'))
        word.remove_prefix(1);
    if (word.empty() || word.front() == '-') return std::nullopt;

    Number value = 0;
    const char* const end = word.data() + word.size();
    const auto [stop, error] = read_decimal(word, value);
    if (stop != end || std::isnan(value)) return std::nullopt;
    if (error != std::errc{}) { // too small is zero; too large is an error
        long double wide = 0;
        if (read_decimal(word, wide).ec != std::errc{} || wide > 1) return std::nullopt;
        value = static_cast<Number>(wide);
    }
    return negative ? -value : value;
}

/// Insertions, deletions, changes and swaps of neighbours (optimal string alignment).
std::size_t slips_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1), above = row, two_above = row;
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], two_above[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

bool looks_like_text(std::string_view bytes) {
    constexpr std::size_t sample_bytes = 4096; // any binary format has a zero in its header
    return encoding_of(bytes) != Encoding::bytes || bytes.substr(0, sample_bytes).find('\0') == std::string_view::npos;
}

std::string decode_text(std::string bytes, const std::string& source) {
    const Encoding encoding = encoding_of(bytes);
    std::string text = encoding == Encoding::bytes ? std::move(bytes) : from_utf16(bytes, encoding, source);
    while (text.starts_with(utf8_mark)) text.erase(0, utf8_mark.size());
    if (text.ends_with('\x1A')) text.pop_back(); // the end-of-file mark of DOS
    unify_line_ends(text);
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        const auto line = 1 + std::count(text.data(), text.data() + zero, '\n');
        throw InputError(source, fmt::format("line {}", line), "binary data, where UTF-8 or UTF-16 text was expected");
    }
    if (!is_utf8(text)) return from_latin1(text);
    return text;
}

std::optional<double> parse_number(std::string_view word) {
    return parse_decimal<double>(word);
}

std::optional<float> parse_float(std::string_view word) {
    return parse_decimal<float>(word);
}

std::string nearest_name(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr std::size_t shortest_part = 3;  // fewer letters turn up inside a name by chance
    constexpr std::size_t slips_for_part = 2; // leaving out a whole prefix is one mistake, a little worse than a typo
    const std::string typed = lower_case(word);
    std::string nearest;
    std::pair<std::size_t, std::size_t> fewest{std::string::npos, 0};
    for (const std::string& candidate : candidates) {
        const std::string name = lower_case(candidate);
        const std::size_t slips = slips_between(typed, name);
        const bool close = 2 * slips <= std::max(typed.size(), name.size());
        const bool part = std::min(typed.size(), name.size()) >= shortest_part &&
                          (name.find(typed) != std::string::npos || typed.find(name) != std::string::npos);
        const std::pair cost{part ? std::min(slips, slips_for_part) : slips, slips};
        if ((close || part) && cost < fewest) {
            fewest = cost;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!text.empty() && (is_space(text.front()) || text.starts_with(no_break_space)))
        text.remove_prefix(is_space(text.front()) ? 1 : no_break_space.size());
    while (!text.empty() && (is_space(text.back()) || text.ends_with(no_break_space)))
        text.remove_suffix(is_space(text.back()) ? 1 : no_break_space.size());
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    return lower;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string printable(std::string_view text) {
    std::string shown(text);
    for (char& c : shown)
        if (static_cast<unsigned char>(c) < ' ' || c == '\x7F') c = '?';
    return shown;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest_quote = 80; // room for a path, but not for a file pasted into one line
    std::size_t length = std::min(text.size(), longest_quote);
    while (length > 0 && length < text.size() && continues_character(text[length])) --length;
    return fmt::format("'{}{}'", printable(text.substr(0, length)), length < text.size() ? "..." : "");
}

std::string size_as_text(std::size_t bytes) {
    return bytes < limits::mebibyte ? fmt::format("{} bytes", bytes) : fmt::format("{} MiB", bytes / limits::mebibyte);
}

} // namespace amble::tool
