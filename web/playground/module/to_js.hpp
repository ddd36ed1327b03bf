// The tool's plain data as JavaScript objects. ../frame.ts gives their types. Arrays of numbers are copies.
#pragma once

#include "render/frame.hpp"

#include <emscripten/val.h>

namespace amble::tool {

using emscripten::val;

/// Sets each name to the value that follows it.
template <typename Value, typename... Rest>
val object(const char* name, const Value& value, const Rest&... rest) {
    val result = val::object();
    if constexpr (sizeof...(rest) > 0) result = object(rest...);
    result.set(name, value);
    return result;
}

val list_of(const auto& items, const auto& convert) {
    val list = val::array();
    for (const auto& item : items) list.call<void>("push", convert(item));
    return list;
}

/// A typed array of all the `Number`s that the items are made of.
template <typename Number, typename Item>
val numbers(const Item* items, std::size_t count = 1) {
    const auto* first = reinterpret_cast<const Number*>(items);
    return val(emscripten::typed_memory_view(count * sizeof(Item) / sizeof(Number), first)).template call<val>("slice");
}

template <typename Number, typename Item>
val numbers(const std::vector<Item>& items) {
    return numbers<Number>(items.data(), items.size());
}

val to_js(const Model& model);
/// Those of the frame's things that move, or those that do not.
val things_to_js(const Frame& frame, bool moving);
/// With only the things that move.
val to_js(const Frame& frame, int pixel_height);

} // namespace amble::tool
