#include "assets/script.hpp"

#include "assets/csv.hpp"
#include "assets/files.hpp"
#include "assets/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

namespace amble::tool {
namespace {

constexpr std::string_view script_title = "amble input script";
constexpr int script_version = 1;

struct ScriptColumn {
    std::string_view name;
    std::variant<double ScriptRow::*, float ScriptRow::*, std::optional<double> ScriptRow::*, bool ScriptRow::*> field;
};

constexpr ScriptColumn script_columns[] = {
    {"time", &ScriptRow::time},     {"move_x", &ScriptRow::move_x},   {"move_y", &ScriptRow::move_y},
    {"yaw", &ScriptRow::yaw},       {"pitch", &ScriptRow::pitch},     {"orbit", &ScriptRow::orbit},
    {"rise", &ScriptRow::rise},     {"jump", &ScriptRow::jump},       {"sprint", &ScriptRow::sprint},
    {"crouch", &ScriptRow::crouch}, {"fly", &ScriptRow::fly},         {"grab", &ScriptRow::grab},
    {"throw", &ScriptRow::throw_},  {"heading", &ScriptRow::heading}, {"dash", &ScriptRow::dash},
    {"lock", &ScriptRow::lock},     {"aim", &ScriptRow::aim}};

/// For whoever reads the script. It is not played or written, so it has no field.
constexpr ScriptColumn notes_column{"notes", {}};
constexpr std::string_view names_of_notes[] = {"notes", "note", "comments", "comment", "remarks", "remark"};

std::vector<std::string> column_names() {
    std::vector<std::string> names;
    for (const ScriptColumn& column : script_columns) names.emplace_back(column.name);
    return names;
}

/// "Move X", "moveX" and "move_x" name the same column.
const ScriptColumn* column_named(std::string_view name) {
    const auto bare = [](std::string_view spelled) {
        std::string letters = lower_case(spelled);
        std::erase_if(letters, [](char c) { return c == '_' || c == ' ' || c == '-'; });
        return letters;
    };
    const std::string wanted = bare(name);
    for (const ScriptColumn& column : script_columns)
        if (bare(column.name) == wanted) return &column;
    return std::ranges::count(names_of_notes, wanted) > 0 ? &notes_column : nullptr;
}

/// A row whose first cell is "#N/A", "#REF!" or "####" must not pass for a comment.
bool starts_with_spreadsheet_error(std::string_view line) {
    const std::size_t end = line.find_first_not_of("\"#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?");
    const std::size_t name = line.find('#') + 1;
    return end != std::string_view::npos && end > name && line[name] != '0' && line[end] != ' ' &&
           csv_separators.find(line[end]) != std::string_view::npos;
}

/// A line, if it were the header.
struct ScriptHeader {
    std::size_t line = 0;
    char separator = ',';
    std::vector<std::string> cells;
    std::size_t known = 0; ///< How many cells name a column.
};

ScriptHeader read_as_header(std::string_view text, std::size_t line) {
    ScriptHeader best{.line = line};
    for (const char separator : csv_separators) {
        std::string_view unread = text;
        std::vector<std::string> cells = take_cells(unread, separator).value_or(std::vector<std::string>());
        const auto known = static_cast<std::size_t>(std::count_if(cells.begin(), cells.end(), column_named));
        if (separator == ' ' && known < cells.size()) continue; // a title with the word "time" in it
        if (known > best.known || (known == best.known && cells.size() > best.cells.size()))
            best = {line, separator, std::move(cells), known};
    }
    return best;
}

class ScriptParser {
public:
    ScriptParser(std::string_view text, std::string source) : unread_(text), source_(std::move(source)) {}

    Script parse() {
        const ScriptHeader header = find_header();
        read_columns(header);
        CsvNumbers numbers(source_, header.separator);
        Script script;
        while (find_line()) {
            const std::vector<std::string> cells = take_row(header.separator);
            if (cells.empty()) continue;
            const ScriptRow row = read_row(cells, numbers);
            if (!script.rows.empty() && row.time < script.end_time() - script_time_tolerance) {
                numbers.check_marks();
                fail(fmt::format("time goes back from {} to {}", script.end_time(), row.time));
            }
            const double earliest = script.rows.empty() ? row.time : script.end_time();
            script.rows.emplace_back(row).time = std::max(row.time, earliest);
        }
        numbers.check_marks();
        if (script.rows.empty()) throw InputError(source_, "", "the script has a header but no rows");
        return script;
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        throw InputError(source_, fmt::format("line {}", line_), cause);
    }

    /// Passes over blank lines and comments, which a spreadsheet may have put in quotes. False at the end.
    bool find_line() {
        for (line_ += std::exchange(lines_run_on_, 0); !unread_.empty(); take_line(unread_)) {
            const std::string_view trimmed = trim(unread_.substr(0, unread_.find('\n')));
            ++line_;
            const bool comment = trimmed.starts_with('#') || trimmed.starts_with("\"#");
            if (comment && (columns_.empty() || !starts_with_spreadsheet_error(trimmed)))
                check_version(lower_case(trimmed));
            else if (!trimmed.empty())
                return true;
        }
        return false;
    }

    /// With its notes blanked, and no empty cells at its end.
    std::vector<std::string> take_row(char separator) {
        const std::string_view before = unread_;
        std::optional<std::vector<std::string>> cells = take_cells(unread_, separator);
        lines_run_on_ = std::ranges::count(before.substr(0, before.size() - unread_.size() - 1), '\n');
        if (!cells) fail("a quote is not closed, or has text after it");
        // A note that is typed last may hold separators. A number there is more likely the rest of a decimal.
        const bool note_runs_on = columns_.back() == &notes_column && cells->size() > columns_.size() &&
                                  !parse_number((*cells)[columns_.size() - 1]);
        if (note_runs_on) cells->resize(columns_.size());
        for (std::size_t i = 0; i < std::min(cells->size(), columns_.size()); ++i)
            if (columns_[i] == &notes_column) (*cells)[i].clear();
        while (!cells->empty() && cells->back().empty()) cells->pop_back();
        return std::move(*cells);
    }

    void check_version(const std::string& comment) const {
        constexpr std::string_view digits = "0123456789.";
        const std::size_t start = comment.find_first_of(digits, comment.find("version", comment.find(script_title)));
        if (start == std::string::npos) return;
        const std::string version = comment.substr(start, comment.find_first_not_of(digits, start) - start);
        if (parse_number(version).value_or(script_version + 1) > script_version)
            fail(fmt::format("the script is version {}, and this Amble reads up to version {}; use a newer Amble",
                             version, script_version));
    }

    /// Of the lines above the first row of numbers, the one that names the most columns. The others are titles.
    ScriptHeader find_header() {
        constexpr std::size_t longest_title = 100; // lines
        const auto names_time = [](const std::string& cell) { return column_named(cell) == column_named("time"); };
        ScriptHeader best;
        std::string_view after_best;
        for (std::size_t tried = 0; tried < longest_title; ++tried) {
            if (!find_line()) break;
            ScriptHeader header = read_as_header(take_line(unread_), line_);
            const bool numbers = std::any_of(header.cells.begin(), header.cells.end(), parse_number);
            if (numbers && std::any_of(best.cells.begin(), best.cells.end(), names_time)) break;
            if (header.cells.empty() || header.known < best.known || (header.known == 0 && numbers)) continue;
            best = std::move(header);
            after_best = unread_;
        }
        const auto resembles_column = [](const std::string& cell) {
            return !nearest_name(cell, column_names()).empty();
        };
        if (std::none_of(best.cells.begin(), best.cells.end(), resembles_column))
            throw InputError(source_, "", "no header was found; a script starts with a line such as time,move_y,jump");
        unread_ = after_best;
        line_ = best.line;
        return best;
    }

    void read_columns(const ScriptHeader& header) {
        for (const std::string& name : header.cells) {
            const ScriptColumn* column = column_named(name);
            if (!column && !name.empty()) {
                std::vector<std::string> names = column_names();
                names.emplace_back(notes_column.name);
                const std::string nearest = nearest_name(name, names);
                fail(nearest.empty()
                         ? fmt::format("unknown column {}; the columns are {}", in_quotes(name), fmt::join(names, ", "))
                         : fmt::format("unknown column {}; did you mean '{}'?", in_quotes(name), nearest));
            }
            if (column && column != &notes_column && has_column(column))
                fail(fmt::format("the column '{}' appears twice", column->name));
            columns_.push_back(column);
        }
        if (!has_column(column_named("time"))) fail("the header has no 'time' column");
    }

    bool has_column(const ScriptColumn* column) const {
        return std::find(columns_.begin(), columns_.end(), column) != columns_.end();
    }

    ScriptRow read_row(const std::vector<std::string>& cells, CsvNumbers& numbers) const {
        if (cells.size() > columns_.size())
            fail(fmt::format("the row has {} cells but the header has {}; decimal commas need semicolons between cells",
                             cells.size(), columns_.size()));
        ScriptRow row;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (cells[i].empty()) continue;
            if (!columns_[i]) fail(fmt::format("column {} holds {} but has no name", i + 1, in_quotes(cells[i])));
            const std::string value = numbers.with_point(cells[i], line_);
            const char* needed =
                std::visit([&](auto field) { return read_cell(value, row.*field); }, columns_[i]->field);
            if (needed) fail(fmt::format("{} must be {}, not {}", columns_[i]->name, needed, in_quotes(cells[i])));
        }
        if (std::abs(row.time) > limits::script_seconds)
            fail(fmt::format("time {} is past the limit of {} seconds", row.time, limits::script_seconds));
        if (std::abs(row.orbit) > 1) fail(fmt::format("orbit must be from -1 to 1, not {}", row.orbit));
        if (std::abs(row.rise) > 1) fail(fmt::format("rise must be from -1 to 1, not {}", row.rise));
        const float overshoot = std::max({1.0F, std::abs(row.move_x), std::abs(row.move_y)});
        row.move_x /= overshoot;
        row.move_y /= overshoot;
        return row;
    }

    /// These return what the cell should have been, or null if it was.
    template <typename Field, typename Number>
    static const char* store_finite(std::optional<Number> number, Field& field) {
        if (!number || !std::isfinite(*number)) return "a finite number";
        field = *number;
        return nullptr;
    }
    static const char* read_cell(const std::string& cell, float& field) {
        return store_finite(parse_float(cell), field);
    }
    static const char* read_cell(const std::string& cell, auto& field) {
        return store_finite(parse_number(cell), field);
    }
    static const char* read_cell(const std::string& cell, bool& field) {
        const std::string word = lower_case(cell);
        field = parse_number(word) == 1.0 || word == "true" || word == "yes";
        return field || parse_number(word) == 0.0 || word == "false" || word == "no" ? nullptr : "0 or 1";
    }

    std::string_view unread_;
    std::string source_;
    std::size_t line_ = 0, lines_run_on_ = 0;  ///< Where the last row starts, and how many more its notes took.
    std::vector<const ScriptColumn*> columns_; ///< Null for one with no name, which must stay empty.
};

std::string cell_text(auto number) {
    return fmt::format("{}", +number);
}

std::string cell_text(const std::optional<double>& number) {
    return number ? cell_text(*number) : "";
}

} // namespace

Script read_script(const std::filesystem::path& path) {
    return parse_script(read_file(path, limits::text_file_bytes), path.string());
}

Script parse_script(std::string_view text, const std::string& source) {
    const std::string decoded = decode_text(text, source);
    if (trim(decoded).empty()) throw InputError(source, "", "the script is empty");
    return ScriptParser(decoded, source).parse();
}

std::string script_as_csv(const Script& script) {
    std::string text =
        fmt::format("# {}, version {}\n{}\n", script_title, script_version, fmt::join(column_names(), ","));
    for (const ScriptRow& row : script.rows) {
        for (const ScriptColumn& column : script_columns)
            text += std::visit([&](auto field) { return cell_text(row.*field); }, column.field) + ',';
        text.back() = '\n';
    }
    return text;
}

const ScriptRow& row_at(const Script& script, double seconds) {
    static constexpr ScriptRow nothing_held;
    const auto next = std::upper_bound(script.rows.begin(), script.rows.end(), seconds + script_time_tolerance,
                                       [](double time, const ScriptRow& row) { return time < row.time; });
    return next == script.rows.begin() ? nothing_held : *std::prev(next);
}

} // namespace amble::tool
