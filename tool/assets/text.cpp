#include "assets/text.hpp"

#include "assets/encoding.hpp"
#include "assets/input_error.hpp"
#include "assets/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace amble::tool {
namespace {

bool continues_character(char byte) {
    return (byte & 0xC0) == 0x80;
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

} // namespace

bool looks_like_text(std::string_view bytes) {
    constexpr std::size_t sample_bytes = 4096; // any binary format has a zero in its header
    return to_utf8(bytes.substr(0, sample_bytes)).find('\0') == std::string::npos;
}

std::string decode_text(std::string_view bytes, const std::string& source) {
    constexpr std::string_view order_mark = "\xEF\xBB\xBF";
    while (bytes.starts_with(order_mark)) bytes.remove_prefix(order_mark.size()); // Latin-1 may have been added since
    std::string text = to_utf8(bytes);
    while (text.starts_with(order_mark)) text.erase(0, order_mark.size());
    if (text.ends_with('\x1A')) text.pop_back(); // the end-of-file mark of DOS
    unify_line_ends(text);
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        const auto line = 1 + std::count(text.data(), text.data() + zero, '\n');
        throw InputError(source, fmt::format("line {}", line), "binary data, where UTF-8 or UTF-16 text was expected");
    }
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

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string printable(std::string_view text) {
    // UTF-8 sorts as its characters do. After the two blocks of controls come the line and paragraph separators, and
    // the marks that turn writing round.
    using namespace std::string_view_literals;
    constexpr std::pair<std::string_view, std::string_view> unsafe[] = {{"\0"sv, "\x1F"},
                                                                        {"\x7F", "\x7F"},
                                                                        {"\xC2\x80", "\xC2\x9F"},
                                                                        {"\xE2\x80\xA8", "\xE2\x80\xAE"},
                                                                        {"\xE2\x81\xA6", "\xE2\x81\xA9"}};
    std::string shown;
    while (!text.empty()) {
        const auto* const range = std::ranges::find_if(unsafe, [&](const auto& ends) {
            const std::string_view next = text.substr(0, ends.first.size());
            return ends.first <= next && next <= ends.second;
        });
        const bool is_safe = range == std::end(unsafe);
        shown += is_safe ? text.front() : '?';
        text.remove_prefix(is_safe ? 1 : range->first.size());
    }
    return shown;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest_quote = 80; // room for a path, but not for a file pasted into one line
    std::size_t length = std::min(text.size(), longest_quote);
    while (length > 0 && length < text.size() && continues_character(text[length])) --length;
    return fmt::format("'{}{}'", printable(text.substr(0, length)), length < text.size() ? "..." : "");
}

std::string plain_figure(double number) {
    constexpr int digits = 3, most_decimals = 15;
    int decimals = digits - 1;
    for (double size = std::abs(number); size >= 10 && decimals > 0; size /= 10) --decimals;
    for (double size = std::abs(number); size < 1 && decimals < most_decimals; size *= 10) ++decimals;
    std::string text = fmt::format("{:.{}f}", number, decimals);
    if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::string size_as_text(std::size_t bytes) {
    return bytes < limits::mebibyte ? fmt::format("{} bytes", bytes) : fmt::format("{} MiB", bytes / limits::mebibyte);
}

} // namespace amble::tool
