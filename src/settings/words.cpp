#include "words.hpp"

#include "../math/scalar.hpp"
#include "edit_distance.hpp"

#include <cstdio>
#include <cstring>

namespace amble::detail {
namespace {

bool is_space(char letter) { return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n'; }

int slips(Word word, Word name) {
    return edit_distance(word.begin, static_cast<std::size_t>(word.length), name.begin,
                         static_cast<std::size_t>(name.length));
}

Word after_last_dot(Word word) {
    int start = word.length;
    while (start > 0 && word.begin[start - 1] != '.') --start;
    return {word.begin + start, word.length - start};
}

} // namespace

Word word_of(const char* text) {
    constexpr std::size_t longest = 1 << 20;
    return text != nullptr ? trimmed({text, static_cast<int>(min(std::strlen(text), longest))}) : Word{"", 0};
}

Word trimmed(Word word) {
    while (word.length > 0 && is_space(word.begin[0])) word = {word.begin + 1, word.length - 1};
    while (word.length > 0 && is_space(word.begin[word.length - 1])) --word.length;
    return word;
}

bool is_same(Word word, const char* name) {
    for (int i = 0; i < word.length; ++i) {
        if (name[i] == '\0' || lower(word.begin[i]) != lower(name[i])) return false;
    }
    return name[word.length] == '\0';
}

void append_word(SettingText& list, const char* name) {
    const std::size_t used = std::strlen(list.text);
    std::snprintf(list.text + used, sizeof list.text - used, used > 0 ? ", %s" : "%s", name);
}

int spelling_distance(Word word, const char* name) {
    const Word whole = word_of(name);
    return min(slips(word, whole), 1 + slips(after_last_dot(word), after_last_dot(whole)));
}

} // namespace amble::detail
