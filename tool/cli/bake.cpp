#include "assets/files.hpp"
#include "assets/text.hpp"
#include "cli/common.hpp"
#include "game/baking.hpp"
#include "game/output_file.hpp"

#include <fmt/core.h>

#include <memory>

namespace amble::tool {
namespace {

struct BakeOptions {
    std::string level, out;
    double scale = 1, units_per_metre = 1;
    ByteOrder order = ByteOrder::little;
};

ByteOrder byte_order_argument(const std::string& text) {
    const std::string name = lower_case(text);
    if (name != "little" && name != "big")
        throw InputError("--byte-order", "", "expected little or big, not " + in_quotes(text));
    return name == "big" ? ByteOrder::big : ByteOrder::little;
}

int bake_file(const BakeOptions& options) {
    std::error_code no_such_file;
    if (std::filesystem::equivalent(options.level, options.out, no_such_file))
        throw InputError("--out", "", in_quotes(options.out) + " is the level itself");
    const Level level = load_level(options.level, options.scale, {.images = false});
    print_warnings(level.warnings);
    const BakedLevel baked = bake_level(level, static_cast<float>(options.units_per_metre), options.order);
    write_file_atomically(options.out, baked.bytes);

    OutputFile out("-");
    out.write(fmt::format("{} bytes, {}-endian\n{:<12}{:<10}{:<8}{}\n", baked.bytes.size(),
                          options.order == ByteOrder::big ? "big" : "little", "body", "material", "layers", "name"));
    for (const BakedPart& part : baked.parts)
        out.write(fmt::format("{:<12}{:<10}{:<8}{}\n", part.body, part.material, part.layers, part.label));
    out.flush();
    return exit_success;
}

} // namespace

Subcommand bake_subcommand() {
    const auto given = std::make_shared<BakeOptions>();
    const auto keep_factor = [](const char* flag, double& factor) {
        return [flag, &factor](const std::string& text) { factor = number_argument(flag, text, 1e-6, 1e6); };
    };
    return {"bake",
            "Write a level's collision world, for a game to use in place",
            {"amble bake castle.glb --out castle.world",
             "amble bake castle.glb --out castle.world --byte-order big --units-per-metre 64"},
            {{"LEVEL", "LEVEL", "A glTF, GLB or OBJ file, or one of " + list_built_in_levels(), keep_in(given->level),
              Option::Use::required},
             {"--out", "FILE", "The file to write", keep_in(given->out), Option::Use::required},
             {"--byte-order", "little|big", "That of the game's machine: big for the Nintendo 64 (default: little)",
              [given](const std::string& text) { given->order = byte_order_argument(text); }},
             {"--scale", "S", "Multiply the level's size", keep_factor("--scale", given->scale)},
             {"--units-per-metre", "N", "The unit of the game's space (default: 1)",
              keep_factor("--units-per-metre", given->units_per_metre)}},
            [given] { return bake_file(*given); }};
}

} // namespace amble::tool
