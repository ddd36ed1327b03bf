#include "to_js.hpp"

#include "render/effect_quads.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace amble::tool {
namespace {

val quaternion(const glm::dquat& rotation) {
    const glm::dvec4 xyzw(rotation.x, rotation.y, rotation.z, rotation.w);
    return numbers<double>(&xyzw);
}

val primitive_to_js(const Primitive& primitive) {
    return object("positions", numbers<float>(primitive.positions), "normals", numbers<float>(primitive.normals), "uvs",
                  numbers<float>(primitive.uvs), "colors", numbers<float>(primitive.colors), "joints",
                  numbers<std::uint16_t>(primitive.joints), "weights", numbers<float>(primitive.weights), "indices",
                  numbers<std::uint32_t>(primitive.indices), "material", primitive.material);
}

val material_to_js(const Material& material) {
    return object("name", material.name, "color", numbers<float>(&material.color), "emission",
                  numbers<float>(&material.emission), "roughness", material.roughness, "image", material.image, "wrapU",
                  static_cast<int>(material.wrap_u), "wrapV", static_cast<int>(material.wrap_v), "pixelated",
                  material.pixelated, "masked", material.alpha == Material::Alpha::mask, "blended",
                  material.alpha == Material::Alpha::blend, "alphaCutoff", material.alpha_cutoff, "unlit",
                  material.unlit, "doubleSided", material.double_sided);
}

val thing_to_js(const Thing& thing) {
    return object("model", static_cast<unsigned>(thing.model), "mesh", thing.mesh, "transform",
                  numbers<double>(&thing.transform), "joints", numbers<float>(thing.joints), "opacity", thing.opacity,
                  "grid", thing.grid, "wellWound", thing.well_wound);
}

val water_to_js(const WaterBox& water) {
    return object("centre", numbers<double>(&water.centre), "orientation", quaternion(water.orientation), "halfSize",
                  numbers<double>(&water.half_size), "current", numbers<double>(&water.current), "color",
                  numbers<float>(&water.color));
}

} // namespace

val to_js(const Model& model) {
    const auto mesh_to_js = [](const Mesh& mesh) { return list_of(mesh.primitives, primitive_to_js); };
    const auto image_to_js = [](const Image& image) { return numbers<std::uint8_t>(image.rgba); };
    return object("source", model.source, "meshes", list_of(model.meshes, mesh_to_js), "materials",
                  list_of(model.materials, material_to_js), "images", list_of(model.images, image_to_js));
}

val things_to_js(const Frame& frame, bool moving) {
    val list = val::array();
    for (const Thing& thing : frame.things)
        if ((thing.moves || !thing.joints.empty()) == moving) list.call<void>("push", thing_to_js(thing));
    return list;
}

val to_js(const Frame& frame, int pixel_height) {
    const Eye& eye = frame.eye;
    const BlobShadow& blob = frame.blob_shadow;
    const EffectQuads quads = effect_quads(frame, pixel_height);
    return object("eye",
                  object("position", numbers<double>(&eye.position), "orientation", quaternion(eye.orientation),
                         "fieldOfView", eye.vertical_fov_degrees, "near", eye.near_distance),
                  "seconds", frame.seconds, "things", things_to_js(frame, true), "blob",
                  object("position", numbers<double>(&blob.position), "radius", blob.radius, "darkness", blob.darkness,
                         "up", numbers<float>(&blob.up)),
                  "waters", list_of(frame.waters, water_to_js), "swimmer", numbers<double>(&frame.swimmer), "quads",
                  object("PORTAL", numbers<float>(quads.portals), "PUFF", numbers<float>(quads.puffs), "HALO",
                         numbers<float>(quads.halos), "LINE", numbers<float>(quads.lines)));
}

} // namespace amble::tool
