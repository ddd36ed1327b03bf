// Tables as spreadsheets save them, in any locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace amble::tool {

/// What may stand between cells, the likeliest first.
constexpr std::string_view csv_separators = ",;\t| ";

/// Removes a row from `text`. Its cells are trimmed and unquoted, without empty ones at the end. Nothing if a quote is
/// not closed.
std::optional<std::vector<std::string>> take_cells(std::string_view& text, char separator);

/// Reads the numbers of one table with either decimal mark, and refuses a mark that may separate thousands.
class CsvNumbers {
public:
    CsvNumbers(std::string source, char separator) : source_(std::move(source)), separator_(separator) {}

    /// The cell with a decimal point, ready for `parse_number`.
    std::string with_point(const std::string& cell, std::size_t line);

    /// Call after the last cell, since the others show what "1,250" means. Throws InputError if they do not.
    void check_marks() const;

private:
    struct Mark {
        bool surely_decimal = false;
        std::string doubtful_cell; ///< The first that reads as thousands too.
        std::size_t doubtful_line = 0;
    };

    std::string source_;
    char separator_;
    Mark point_, comma_;
};

} // namespace amble::tool
