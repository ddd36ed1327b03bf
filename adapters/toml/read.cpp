#include "format.hpp"

#include <amble/setting_keys.hpp>
#include <amble/toml.hpp>

#include <toml++/toml.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <set>
#include <tuple>
#include <vector>

namespace amble {
namespace {

constexpr std::size_t max_profile_bytes = std::size_t{256} * 1024; // A full profile, comments and all, takes 12 KiB.
constexpr std::size_t max_line_bytes = 1000;                       // Bounds how deep dotted keys can nest.
constexpr std::size_t max_source_bytes = 80;                       // Leaves an `Outcome` room for the cause.

/// What is wrong, and on which line; 0 for the whole text.
struct Refusal {
    std::size_t line;
    std::string cause;
};

Outcome refuse(std::string_view source, const Refusal& refusal) {
    std::string message(source);
    if (message.size() > max_source_bytes) message.replace(0, message.size() - max_source_bytes, "...");
    if (refusal.line > 0) message += ": line " + std::to_string(refusal.line);
    message += ": " + refusal.cause;
    std::replace_if(
        message.begin(), message.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
    Outcome outcome;
    message.copy(outcome.message, sizeof outcome.message - 1);
    return outcome;
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& letter : result)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    return result;
}

/// The lines of a text, whatever ends them.
std::vector<std::string_view> lines_of(std::string_view text) {
    if (text.size() > max_profile_bytes) throw Refusal{0, "past the limit of 256 KiB for a profile"};
    if (text.find('\0') != std::string_view::npos)
        throw Refusal{0, "not UTF-8 text; if it is UTF-16, save it as UTF-8"};
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        if (end > max_line_bytes) throw Refusal{lines.size(), "past the limit of 1000 bytes for a line"};
        text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
    }
    return lines;
}

/// toml++ gives the cause, and the line itself shows what it is about.
Refusal refusal_for(const toml::parse_error& error, const std::vector<std::string_view>& lines) {
    Refusal refusal{error.source().begin.line, std::string(error.description())};
    if (refusal.line >= 1 && refusal.line <= lines.size())
        refusal.cause.append(", in: ").append(lines[refusal.line - 1]);
    return refusal;
}

toml::table parse_lines(const std::vector<std::string_view>& lines) {
    std::string text;
    for (const std::string_view line : lines) text.append(line).push_back('\n');
#if TOML_EXCEPTIONS // a game's own toml++ may be set either way
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw refusal_for(error, lines);
    }
#else
    toml::parse_result result = toml::parse(text);
    if (!result) throw refusal_for(result.error(), lines);
    return std::move(result).table();
#endif
}

struct Entry {
    std::string key; ///< Dotted, in lower case.
    const toml::node* value;

    std::size_t line() const { return value->source().begin.line; }
    [[noreturn]] void fail(const std::string& cause) const { throw Refusal{line(), cause}; }
    void check(const Outcome& outcome) const {
        if (!outcome.ok()) fail(outcome.message);
    }
};

void collect_entries(const toml::table& table, const std::string& prefix, std::vector<Entry>& entries) {
    for (const auto& [name, value] : table) {
        const Entry entry{prefix + lowered(name.str()), &value};
        if (!value.is_table())
            entries.push_back(entry);
        else if (prefix.empty())
            collect_entries(*value.as_table(), entry.key + '.', entries);
        else
            entry.fail(entry.key + " is nested too deep: sections hold only values");
    }
}

std::string text_of(const Entry& entry) {
    const toml::value<std::string>* text = entry.value->as_string();
    if (!text) entry.fail(entry.key + " takes text in quotes");
    if (text->get().find('\0') != std::string::npos) entry.fail(entry.key + " has a zero byte in its text");
    return text->get();
}

double number_of(const Entry& entry) {
    if (const auto* whole = entry.value->as_integer()) return static_cast<double>(whole->get());
    if (const auto* number = entry.value->as_floating_point()) return number->get();
    entry.fail(entry.key + " takes a number" + (entry.value->is_string() ? ", without quotes" : ""));
}

void apply_entry(Settings& settings, const Entry& entry, const SettingInfo& info) {
    const char* key = info.key;
    switch (info.kind) {
    case SettingKind::number:
    case SettingKind::whole_number: return entry.check(set_number(settings, key, number_of(entry)));
    case SettingKind::flag:
        if (!entry.value->is_boolean()) entry.fail(entry.key + " takes true or false, without quotes");
        return entry.check(set_number(settings, key, entry.value->as_boolean()->get() ? 1 : 0));
    case SettingKind::choice:
    case SettingKind::binding: return entry.check(set_text(settings, key, lowered(text_of(entry)).c_str()));
    case SettingKind::name: return entry.check(set_text(settings, key, text_of(entry).c_str()));
    }
}

/// A built-in profile knows nothing of the game's own buttons, so they stay.
void apply_base(Settings& settings, const Entry& entry) {
    Result<Settings> base = built_in_profile(lowered(text_of(entry)).c_str());
    entry.check(base);
    base.value.buttons = settings.buttons;
    base.value.button_names = settings.button_names;
    settings = base.value;
}

void check_version(const Entry& entry) {
    const std::int64_t number = entry.value->value_or<std::int64_t>(0);
    if (number < 1) entry.fail("version takes a whole number from 1, without quotes");
    if (number > detail::profile_version)
        entry.fail("the profile is version " + std::to_string(number) + ", and this Amble reads up to version " +
                   std::to_string(detail::profile_version));
}

/// Release 0.1 had no `camera.heading`. Of the profiles that it saved, only `n64_follow` lags behind a turn of the
/// view.
bool was_saved_from_n64_follow(const std::set<std::string>& given, const Settings& settings) {
    return given.count("version") != 0 && given.count("base") == 0 && given.count("camera.heading") == 0 &&
           given.count("camera.orbit_rate") != 0 && settings.camera.orbit_rate != unlimited;
}

Settings apply_table(Settings settings, const toml::table& table) {
    for (const auto& [name, value] : table) // first, since a later version may have any other shape
        if (lowered(name.str()) == "version") check_version({"version", &value});
    std::vector<Entry> entries;
    collect_entries(table, "", entries);
    // Wherever they are written, the base comes first, and buttons get their names before they are bound by them.
    const auto order = [](const Entry& entry) {
        return std::tuple(entry.key != "base", entry.key.rfind("button_names.", 0) != 0, entry.line());
    };
    std::stable_sort(entries.begin(), entries.end(),
                     [&](const Entry& a, const Entry& b) { return order(a) < order(b); });
    std::set<std::string> given;
    for (const Entry& entry : entries) {
        const Result<const SettingInfo*> found = find_setting(settings, entry.key.c_str());
        if (!given.insert(found.ok() ? found.value->key : entry.key).second) entry.fail(entry.key + " is set twice");
        if (entry.key == "base") {
            apply_base(settings, entry);
        } else if (entry.key != "version") {
            entry.check(found);
            apply_entry(settings, entry, *found.value);
        }
    }
    if (was_saved_from_n64_follow(given, settings)) settings.camera.heading = CameraHeading::trail;
    const Outcome agreed = check_settings(settings);
    if (!agreed.ok()) throw Refusal{0, agreed.message};
    return settings;
}

} // namespace

Outcome read_profile(Settings& settings, std::string_view text, std::string_view source) {
    try {
        settings = apply_table(settings, parse_lines(lines_of(text)));
        return {};
    } catch (const Refusal& refusal) {
        return refuse(source, refusal);
    }
}

Outcome read_profile_file(Settings& settings, const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) return refuse(path, {0, std::strerror(errno)});
    std::string text(max_profile_bytes + 1, '\0');
    text.resize(std::fread(text.data(), 1, text.size(), file.get()));
    if (std::ferror(file.get())) return refuse(path, {0, std::strerror(errno)});
    return read_profile(settings, text, path);
}

} // namespace amble
