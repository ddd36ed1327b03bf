#include "assets/csv_record.hpp"

#include "assets/text.hpp"

#include <csv.h>

#include <memory>

namespace amble::tool {

std::optional<std::vector<std::string>> take_record(std::string_view& text, char separator, char quote) {
    struct Record {
        std::vector<std::string> cells;
        bool ended = false;
    } record;
    const auto add_cell = [](void* cell, std::size_t size, void* to) {
        if (cell != nullptr) static_cast<Record*>(to)->cells.emplace_back(static_cast<const char*>(cell), size);
    };
    const auto end_row = [](int, void* of) { static_cast<Record*>(of)->ended = true; };
    csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | (separator == ' ' ? CSV_EMPTY_IS_NULL : 0));
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> freed(&parser, csv_free);
    csv_set_delim(&parser, separator);
    csv_set_quote(&parser, quote);
    do {
        const std::string line = std::string(take_line(text)) + '\n';
        if (csv_parse(&parser, line.data(), line.size(), add_cell, end_row, &record) != line.size()) break;
        if (record.ended) return std::move(record.cells);
        csv_set_opts(&parser, csv_get_opts(&parser) | CSV_STRICT); // so that a stray quote swallows no rows
    } while (!text.empty());
    return std::nullopt;
}

} // namespace amble::tool
