// Text, by the browser; Draco and meshoptimizer, by the builds that three.js carries. ../decoders.ts is the other side.
#include "assets/encoding.hpp"
#include "assets/gltf_draco.hpp"
#include "to_js.hpp"

#include <meshoptimizer.h>

namespace amble::tool {
namespace {

val decoders() {
    return val::module_property("decoders");
}

template <typename Item>
val view_of(const Item* items, std::size_t count) {
    return val(emscripten::typed_memory_view(count, items));
}

val view_of_bytes(const void* bytes, std::size_t count) {
    return view_of(static_cast<const std::uint8_t*>(bytes), count);
}

/// That build filters only as it decodes, so each filter decodes the last buffer again.
struct MeshoptBuffer {
    const char* mode = "";
    std::span<const unsigned char> packed;
} last_buffer;

int decode_last_buffer(void* to, std::size_t count, std::size_t stride, const char* filter = "NONE") {
    const val packed = view_of_bytes(last_buffer.packed.data(), last_buffer.packed.size());
    const bool decoded = decoders().call<bool>("meshopt", view_of_bytes(to, count * stride), count, stride, packed,
                                               std::string(last_buffer.mode), std::string(filter));
    return decoded ? 0 : -1;
}

int decode_buffer(void* to, std::size_t count, std::size_t stride, const MeshoptBuffer& buffer) {
    last_buffer = buffer;
    return decode_last_buffer(to, count, stride);
}

} // namespace

std::string to_utf8(std::string_view bytes) {
    return val::module_property("decodeText")(view_of_bytes(bytes.data(), bytes.size())).as<std::string>();
}

DracoMesh read_draco(GltfFile& file, const Json& primitive, const Json& extension) {
    const std::string_view bytes = file.view_bytes(extension["bufferView"]);
    const val mesh = decoders().call<val>("draco", view_of_bytes(bytes.data(), bytes.size()));
    if (mesh.isUndefined()) extension.fail("the compressed data is damaged");
    DracoMesh result;
    const auto corners = mesh["indices"]["length"].as<std::size_t>();
    file.allow(extension, corners, sizeof(std::uint32_t));
    result.indices.resize(corners);
    view_of(result.indices.data(), corners).call<void>("set", mesh["indices"]);

    for (const auto& member : extension["attributes"].members_as_text()) {
        const std::string& name = member.first;
        if (name.starts_with('_') || !primitive["attributes"][name]) continue; // an application's own, or unused
        const Json id = extension["attributes"][name];
        Accessor accessor = describe_accessor(file, primitive["attributes"][name]);
        accessor.count = mesh["points"].as<std::size_t>();
        accessor.allocate(file);
        const val to = view_of_bytes(accessor.data, accessor.storage->size());
        if (!mesh.call<bool>("readAttribute", id.whole(), static_cast<int>(accessor.component), to))
            id.fail("the compressed data has no such attribute");
        result.attributes.emplace(name, std::move(accessor));
    }
    return result;
}

} // namespace amble::tool

using amble::tool::decode_buffer;
using amble::tool::decode_last_buffer;

int meshopt_decodeVertexBuffer(void* destination, size_t vertex_count, size_t vertex_size, const unsigned char* buffer,
                               size_t buffer_size) {
    return decode_buffer(destination, vertex_count, vertex_size, {"ATTRIBUTES", {buffer, buffer_size}});
}

int meshopt_decodeIndexBuffer(void* destination, size_t index_count, size_t index_size, const unsigned char* buffer,
                              size_t buffer_size) {
    return decode_buffer(destination, index_count, index_size, {"TRIANGLES", {buffer, buffer_size}});
}

int meshopt_decodeIndexSequence(void* destination, size_t index_count, size_t index_size, const unsigned char* buffer,
                                size_t buffer_size) {
    return decode_buffer(destination, index_count, index_size, {"INDICES", {buffer, buffer_size}});
}

void meshopt_decodeFilterOct(void* buffer, size_t count, size_t stride) {
    decode_last_buffer(buffer, count, stride, "OCTAHEDRAL");
}

void meshopt_decodeFilterQuat(void* buffer, size_t count, size_t stride) {
    decode_last_buffer(buffer, count, stride, "QUATERNION");
}

void meshopt_decodeFilterExp(void* buffer, size_t count, size_t stride) {
    decode_last_buffer(buffer, count, stride, "EXPONENTIAL");
}
