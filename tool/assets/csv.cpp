#include "assets/csv.hpp"

#include "assets/csv_record.hpp"
#include "assets/input_error.hpp"
#include "assets/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace amble::tool {
namespace {

/// Such as "1,250" and "-12.000", but not "0,250" or "1,25".
bool may_be_thousands(std::string_view cell, char mark) {
    constexpr std::size_t group = 3;
    if (cell.starts_with('-') || cell.starts_with('+')) cell.remove_prefix(1);
    const std::size_t at = cell.find(mark);
    return at >= 1 && at <= group && cell.size() == at + 1 + group && cell.front() != '0' &&
           std::all_of(cell.begin(), cell.end(), [mark](char c) { return c == mark || (c >= '0' && c <= '9'); });
}

} // namespace

std::optional<std::vector<std::string>> take_cells(std::string_view& text, char separator) {
    const auto is_in_single_quotes = [](std::string_view words) {
        return words.size() > 1 && words.starts_with('\'') && words.ends_with('\'');
    };
    const std::string_view line = trim(text.substr(0, text.find('\n')));
    std::optional<std::vector<std::string>> cells =
        take_record(text, separator, is_in_single_quotes(line) ? '\'' : '"');
    if (!cells) return cells;
    for (std::string& cell : *cells) {
        const std::string_view words = trim(cell);
        cell = std::string(is_in_single_quotes(words) ? trim(words.substr(1, words.size() - 2)) : words);
    }
    while (!cells->empty() && cells->back().empty()) cells->pop_back();
    return cells;
}

std::string CsvNumbers::with_point(const std::string& cell, std::size_t line) {
    const std::size_t at = cell.find_first_of(".,");
    if (at == std::string::npos) return cell;
    Mark& mark = cell[at] == '.' ? point_ : comma_;
    if (!may_be_thousands(cell, cell[at])) {
        mark.surely_decimal = true;
    } else if (mark.doubtful_cell.empty()) {
        mark.doubtful_cell = cell;
        mark.doubtful_line = line;
    }
    return std::string(cell).replace(at, 1, 1, '.');
}

void CsvNumbers::check_marks() const {
    const auto refuse_doubt = [this](const Mark& mark) {
        if (!mark.doubtful_cell.empty())
            throw InputError(source_, fmt::format("line {}", mark.doubtful_line),
                             in_quotes(mark.doubtful_cell) +
                                 " could be a fraction or thousands; use one decimal mark, and no thousands separator");
    };
    if (comma_.surely_decimal) refuse_doubt(point_);
    const bool points = point_.surely_decimal || !point_.doubtful_cell.empty();
    if (points || (!comma_.surely_decimal && separator_ != ';')) refuse_doubt(comma_);
}

} // namespace amble::tool
