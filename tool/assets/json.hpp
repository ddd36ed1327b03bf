// JSON whose every value knows where it is, so that a wrong one is refused by name.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <array>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace amble::tool {

/// A value in a document, which may be absent. Asking for the wrong type throws InputError.
class Json {
public:
    static Json parse(std::string_view text, const std::string& source);

    explicit operator bool() const { return value_ != nullptr; }

    /// A member of an object. It is absent if it is null, or if this is absent.
    Json operator[](std::string_view key) const;

    /// These treat an absent array as an empty one.
    std::size_t size() const;
    Json at(std::size_t index) const;
    std::vector<Json> items() const;

    /// Reads this as a checked index into `list`.
    std::size_t index_in(const Json& list) const;
    Json item_of(const Json& list) const { return list.at(index_in(list)); }

    double number() const;     ///< Within the range of a float.
    std::size_t whole() const; ///< Fits in 32 bits, so that a product of two cannot overflow.
    std::string_view text() const;
    double number_or(double absent) const { return value_ ? number() : absent; }
    std::size_t whole_or(std::size_t absent) const { return value_ ? whole() : absent; }
    std::string_view text_or(std::string_view absent) const { return value_ ? text() : absent; }
    bool flag_or(bool absent) const;
    /// Never fails: a value of another type is not true.
    bool is_true() const;

    template <std::size_t count>
    std::array<double, count> numbers_or(std::array<double, count> numbers) const {
        if (!value_) return numbers;
        if (size() != count) fail("expected " + std::to_string(count) + " numbers");
        for (std::size_t i = 0; i < count; ++i) numbers[i] = at(i).number();
        return numbers;
    }

    /// Never fails: the strings among an array's items.
    std::vector<std::string> texts() const;

    /// An object's members: strings as they are, and the rest as JSON, but for "..." in place of any that nests
    /// further. Empty for anything but an object.
    std::map<std::string, std::string> members_as_text() const;

    /// Such as "accessors[7].count".
    const std::string& place() const { return place_; }
    [[noreturn]] void fail(const std::string& cause) const;

private:
    struct Document;

    Json child(const nlohmann::json* value, std::string place) const;
    void expect(bool met, const char* what) const;

    std::shared_ptr<const Document> document_;
    const nlohmann::json* value_ = nullptr;
    std::string place_;
};

/// `text` as a JSON string, quotes included. It is all ASCII, so a terminal obeys none of it.
std::string json_string(std::string_view text);

} // namespace amble::tool
