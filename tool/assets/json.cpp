#include "assets/json.hpp"

#include "assets/input_error.hpp"
#include "assets/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace amble::tool {
namespace {

[[noreturn]] void fail_to_parse(std::string_view text, std::size_t bytes_read, const std::string& source) {
    constexpr std::size_t context = 12; // bytes quoted on each side of the fault
    const std::string_view before = text.substr(0, bytes_read - 1);
    const std::string place = fmt::format("line {}", 1 + std::count(before.begin(), before.end(), '\n'));
    if (bytes_read > text.size()) throw InputError(source, place, "the JSON stops early; the file is cut off");
    const std::size_t start = std::max(before.rfind('\n') + 1, before.size() - std::min(before.size(), context));
    std::string_view near = text.substr(start, 2 * context);
    throw InputError(source, place, "not valid JSON near " + in_quotes(trim(take_line(near))));
}

} // namespace

struct Json::Document {
    nlohmann::json root;
    std::string source;
};

Json Json::parse(std::string_view text, const std::string& source) {
    Json json;
    try {
        json.document_ = std::make_shared<Document>(Document{nlohmann::json::parse(text), source});
    } catch (const nlohmann::json::parse_error& error) {
        fail_to_parse(text, error.byte, source);
    } catch (const nlohmann::json::out_of_range&) {
        throw InputError(source, "", "the JSON holds a number too large to be finite");
    }
    json.value_ = &json.document_->root;
    return json;
}

Json Json::child(const nlohmann::json* value, std::string place) const {
    Json json;
    json.document_ = document_;
    json.value_ = value;
    json.place_ = std::move(place);
    return json;
}

void Json::fail(const std::string& cause) const {
    throw InputError(document_->source, place_, cause);
}

void Json::expect(bool met, const char* what) const {
    if (met) return;
    if (!value_) fail(fmt::format("missing; expected {}", what));
    fail(fmt::format("expected {}, found {}", what,
                     value_->is_structured() ? fmt::format("an {}", value_->type_name()) : in_quotes(value_->dump())));
}

Json Json::operator[](std::string_view key) const {
    const nlohmann::json* member = nullptr;
    if (value_) {
        expect(value_->is_object(), "an object");
        if (const auto found = value_->find(key); found != value_->end() && !found->is_null()) member = &*found;
    }
    return child(member, fmt::format("{}{}{}", place_, place_.empty() ? "" : ".", key));
}

std::size_t Json::size() const {
    if (!value_) return 0;
    expect(value_->is_array(), "an array");
    return value_->size();
}

Json Json::at(std::size_t index) const {
    return child(index < size() ? &(*value_)[index] : nullptr, fmt::format("{}[{}]", place_, index));
}

std::vector<Json> Json::items() const {
    std::vector<Json> all(size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = at(i);
    return all;
}

std::size_t Json::index_in(const Json& list) const {
    const std::size_t index = whole();
    if (index >= list.size()) fail(fmt::format("names {}[{}], but there are only {}", list.place_, index, list.size()));
    return index;
}

double Json::number() const {
    expect(value_ && value_->is_number(), "a number");
    const auto value = value_->get<double>();
    expect(std::abs(value) <= std::numeric_limits<float>::max(), "a number that fits in a float");
    return value;
}

std::size_t Json::whole() const {
    const double value = value_ && value_->is_number() ? value_->get<double>() : -1;
    expect(value >= 0 && value <= std::numeric_limits<std::uint32_t>::max() && value == std::floor(value),
           "a whole number from 0 to 4294967295");
    return static_cast<std::size_t>(value);
}

std::string_view Json::text() const {
    expect(value_ && value_->is_string(), "a string");
    return value_->get_ref<const std::string&>();
}

bool Json::is_true() const {
    return value_ && value_->is_boolean() && value_->get<bool>();
}

bool Json::flag_or(bool absent) const {
    if (!value_) return absent;
    expect(value_->is_boolean(), "true or false");
    return value_->get<bool>();
}

std::vector<std::string> Json::texts() const {
    std::vector<std::string> all;
    if (!value_) return all;
    for (const nlohmann::json& item : *value_)
        if (item.is_string()) all.push_back(item.get<std::string>());
    return all;
}

std::map<std::string, std::string> Json::members_as_text() const {
    std::map<std::string, std::string> members;
    if (!value_ || !value_->is_object()) return members;
    for (const auto& [key, value] : value_->get_ref<const nlohmann::json::object_t&>()) {
        // The library parses and frees any depth, but `dump` recurses.
        const bool nests =
            std::any_of(value.begin(), value.end(), [](const auto& item) { return item.is_structured(); });
        members[key] = value.is_string() ? value.get<std::string>() : nests ? "..." : value.dump();
    }
    return members;
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

} // namespace amble::tool
