// What the bare ROM does: it plays a world that was baked on x86-64, and then makes the long run.
#include "../baked_run.hpp"

#include <cstdio>
#include <cstdlib>

extern "C" {

extern char zeros_begin[], heap_begin[];              // from rom.ld
extern const char baked_sample[], baked_sample_end[]; // from boot.S
int run_long_run() asm("main");

static bool baked_world_plays_as_built() {
    constexpr int ticks_a_part = 40;
    amble::MeshWorld built, loaded;
    const amble::Outcome outcome = loaded.load_baked(baked_sample, baked_sample_end - baked_sample);
    if (!outcome.ok()) std::printf("%s\n", outcome.message);
    return outcome.ok() && course::build_sample(built) &&
           course::walk_sample(loaded, ticks_a_part) == course::walk_sample(built, ticks_a_part);
}

[[noreturn]] void start() {
    std::memset(zeros_begin, 0, heap_begin - zeros_begin);
    if (baked_world_plays_as_built())
        run_long_run();
    else
        std::printf("the baked world differs from the built one\n");
    std::abort();
}
}
