#include "assets/gltf_file.hpp"

#include "assets/limits.hpp"
#include "assets/text.hpp"

#include <fmt/core.h>
#include <meshoptimizer.h>

#include <charconv>

namespace amble::tool {
namespace {

std::string without_percent_escapes(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const bool escaped = text[i] == '%' && i + 2 < text.size() &&
                             std::from_chars(&text[i + 1], &text[i + 2] + 1, byte, 16).ptr == &text[i + 2] + 1;
        plain += escaped ? static_cast<char>(byte) : text[i];
        if (escaped) i += 2;
    }
    return plain;
}

int base64_digit(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    if (c == '+' || c == '-') return 62;
    return c == '/' || c == '_' ? 63 : -1;
}

std::string from_base64(std::string_view text, const Json& uri) {
    std::string bytes;
    unsigned bits = 0, bit_count = 0;
    for (const char c : text.substr(0, text.find_last_not_of("=\r\n ") + 1)) {
        if (c == '\n' || c == '\r' || c == ' ') continue;
        const int digit = base64_digit(c);
        if (digit < 0) uri.fail("the base64 data is damaged");
        bits = bits << 6 | static_cast<unsigned>(digit);
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes += static_cast<char>(bits >> bit_count);
    }
    return bytes;
}

/// meshoptimizer asserts these rules of EXT_meshopt_compression instead of checking them.
bool is_meshopt_layout(std::string_view mode, std::string_view filter, std::size_t count, std::size_t stride) {
    if (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0))
        return filter == "NONE" && (stride == 2 || stride == 4);
    if (mode != "ATTRIBUTES" || stride == 0 || stride % 4 != 0 || stride > 256) return false;
    if (filter == "OCTAHEDRAL") return stride <= 8;
    if (filter == "QUATERNION") return stride == 8;
    return filter == "NONE" || filter == "EXPONENTIAL";
}

/// KHR_meshopt_compression is EXT_meshopt_compression with a second coding of vertices, which meshoptimizer reads from
/// 0.23, and a filter for colours.
bool is_too_new_to_unpack(const Json& meshopt, std::string_view packed) {
    constexpr char second_coding = '\xA1';
    const bool is_second = meshopt["mode"].text() == "ATTRIBUTES" && packed.starts_with(second_coding);
    return (is_second && MESHOPTIMIZER_VERSION < 230) || meshopt["filter"].text_or("") == "COLOR";
}

} // namespace

std::optional<std::string> data_in_uri(const Json& uri) {
    const std::string_view text = uri.text();
    if (!text.starts_with("data:")) return std::nullopt;
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) uri.fail("the data URI holds no data");
    const std::string data = without_percent_escapes(text.substr(comma + 1));
    return text.substr(0, comma).ends_with(";base64") ? from_base64(data, uri) : data;
}

std::string file_in_uri(const Json& uri, const Loading& loading) {
    constexpr std::string_view scheme = "file://";
    const std::string literal(uri.text().substr(uri.text().starts_with(scheme) ? scheme.size() : 0));
    const std::string unescaped = without_percent_escapes(literal);
    return !loading.find(unescaped) && loading.find(literal) ? literal : unescaped;
}

GltfFile::GltfFile(Loading& into, Json document, std::optional<std::string_view> binary_chunk)
    : loading(into), root(std::move(document)), binary_chunk_(binary_chunk) {}

void GltfFile::allow(const Json& asker, std::size_t count, std::size_t size) {
    if (size != 0 && count > (limits::geometry_bytes - allowed_bytes_) / size)
        asker.fail("the geometry would unpack past the limit of " + size_as_text(limits::geometry_bytes));
    allowed_bytes_ += count * size;
}

std::string GltfFile::read_buffer(const Json& uri) {
    if (std::optional<std::string> data = data_in_uri(uri)) return std::move(*data);
    const std::string name = file_in_uri(uri, loading);
    const std::optional<std::filesystem::path> path = loading.find(name);
    if (!path) uri.fail(fmt::format("the file {} is missing", in_quotes(name)));
    std::string bytes = loading.read(*path);
    if (!buffers_.empty()) allow(uri, bytes.size(), 1); // the first has the limit of any file
    return bytes;
}

std::string_view GltfFile::buffer_bytes(const Json& index) {
    const std::size_t number = index.index_in(root["buffers"]);
    const Json buffer = root["buffers"].at(number);
    std::string_view bytes;
    if (number == 0 && binary_chunk_ && !buffer["uri"]) {
        bytes = *binary_chunk_;
    } else {
        if (!buffers_.contains(number)) buffers_.emplace(number, read_buffer(buffer["uri"]));
        bytes = buffers_[number];
    }
    const std::size_t length = buffer["byteLength"].whole();
    if (length > bytes.size())
        buffer.fail(fmt::format("should hold {} bytes but holds {}; it is cut off", length, bytes.size()));
    return bytes.substr(0, length);
}

std::string_view GltfFile::slice_of_buffer(const Json& view) {
    const std::string_view buffer = buffer_bytes(view["buffer"]);
    const std::size_t offset = view["byteOffset"].whole_or(0), length = view["byteLength"].whole();
    if (offset > buffer.size() || length > buffer.size() - offset)
        view.fail(fmt::format("ends at byte {} of a buffer of {}", offset + length, buffer.size()));
    return buffer.substr(offset, length);
}

std::string GltfFile::decompress(const Json& meshopt) {
    const std::string_view packed = slice_of_buffer(meshopt);
    const std::size_t count = meshopt["count"].whole(), stride = meshopt["byteStride"].whole();
    const std::string_view mode = meshopt["mode"].text(), filter = meshopt["filter"].text_or("NONE");
    if (!is_meshopt_layout(mode, filter, count, stride))
        meshopt.fail("its mode, filter, count and byteStride do not go together");
    allow(meshopt, count, stride);

    std::string bytes(count * stride, '\0');
    auto decode = meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
    if (mode == "INDICES") decode = meshopt_decodeIndexSequence;
    if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) != 0)
        meshopt.fail("the compressed data is damaged");
    if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(bytes.data(), count, stride);
    if (filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
    if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
    return bytes;
}

std::string_view GltfFile::view_bytes(const Json& index) {
    const Json view = index.item_of(root["bufferViews"]);
    const Json khr = view["extensions"]["KHR_meshopt_compression"];
    const Json meshopt = khr ? khr : view["extensions"]["EXT_meshopt_compression"];
    if (!meshopt) return slice_of_buffer(view);
    if (is_too_new_to_unpack(meshopt, slice_of_buffer(meshopt))) {
        const std::size_t plain = view["buffer"].whole();
        const bool has_fallback = root["buffers"].at(plain)["uri"] || (plain == 0 && binary_chunk_);
        if (has_fallback) return slice_of_buffer(view);
        meshopt.fail("this kind of compression is too new to unpack; give gltfpack -cc, and neither -cz nor -ce khr");
    }
    const std::size_t number = index.whole();
    if (!decompressed_views_.contains(number)) decompressed_views_.emplace(number, decompress(meshopt));
    return decompressed_views_[number];
}

} // namespace amble::tool
