// RapidJSON names the form of Unicode, and libunistring converts. Both go by fixed rules: a detector that goes by
// statistics, as ICU's and uchardet do, takes some clean UTF-8 for a legacy code page.
#include "assets/encoding.hpp"

#include <rapidjson/encodedstream.h>
#include <uniconv.h>

#include <cerrno>
#include <cstdlib>
#include <memory>
#include <system_error>

namespace amble::tool {

std::string to_utf8(std::string_view bytes) {
    constexpr const char* encodings[] = {"autodetect_utf8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
    rapidjson::MemoryStream stream(bytes.data(), bytes.size());
    const char* encoding =
        encodings[rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream>(stream).GetType()];
    std::size_t length = 0;
    const std::unique_ptr<void, void (*)(void*)> text(
        u8_conv_from_encoding(encoding, iconveh_question_mark, bytes.data(), bytes.size(), nullptr, nullptr, &length),
        std::free);
    if (!text) throw std::system_error(errno, std::generic_category(), "cannot decode text");
    return {static_cast<const char*>(text.get()), length};
}

} // namespace amble::tool
