// Endless hills that exist only as a function: a world makes the triangles of whatever box it is asked about.
#include <amble/amble.hpp>

#include <cmath>
#include <cstdio>

double height(double x, double z) {
    return 2 * std::sin(x / 7) * std::sin(z / 5);
}

class Hills : public amble::World {
    void fixed_shapes(const amble::ShapeQuery& query, amble::ShapeSink& sink) const override {
        const auto corner = [](double x, double z) { return amble::Position{x, height(x, z), z}; };
        for (double x = std::floor(query.min.x); x <= query.max.x; ++x) {
            for (double z = std::floor(query.min.z); z <= query.max.z; ++z) {
                sink.add_triangle(corner(x, z), corner(x, z + 1), corner(x + 1, z + 1));
                sink.add_triangle(corner(x, z), corner(x + 1, z + 1), corner(x + 1, z));
            }
        }
    }
};

int main() {
    const Hills hills;
    amble::Player player(hills);
    amble::Input input;
    input.move_x = input.move_y = 1;
    for (int frame = 0; frame < 600; ++frame) player.update(input, 1.0 / 60);

    const amble::Position feet = player.figure().position;
    std::printf("walked %.0f m, and stands %.1f m off the hills\n", std::hypot(feet.x, feet.z),
                std::abs(feet.y - height(feet.x, feet.z)));
}
