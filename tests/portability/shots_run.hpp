// The part of the pinned run that uses a director: every shot, blend and effect, on the course.
#pragma once

#include "course.hpp"
#include "names.hpp"

#include <amble/amble.hpp>

#include <memory>
#include <vector>

namespace course {

template <class Hash>
class ShotsRun {
public:
    explicit ShotsRun(Hash& hash) : hash_(hash), player_(world_, amble::built_in_profile("adventure").value) {
        const auto level = std::make_unique<Level>();
        build(*level);
        std::vector<float> numbers;
        for (std::size_t i = 0; i < level->count; ++i) {
            const amble::Position corner = place_of(level->corners[i]);
            for (const double number : {corner.x, corner.y, corner.z}) numbers.push_back(static_cast<float>(number));
        }
        hash_.add(world_.add({numbers.data(), level->count}).ok());
        player_.moves = &amble::built_in_moves();
        player_.settings.camera.recentre_delay = 0.125f;
        player_.settings.director.bob = 0.0625f;
        player_.settings.director.roll = 2;
        for (const amble::Shot& shot :
             {amble::first_person_shot(), amble::orbit_shot(4, 1.5f), amble::aim_shot(0), amble::room_shot({}),
              amble::lock_on_shot(targets_, 2), amble::rail_shot(points_, 3), amble::confined_shot(regions_, 2),
              amble::group_shot(targets_, 2), amble::side_shot(30, 8, -10)})
            hash_.add(director_.add(shot).ok());
    }

    /// Returns whether every shot was seen, and the player's own camera.
    bool play() {
        constexpr int frames_a_shot = 30, shots_a_station = 7;
        Names seen;
        int turn = 0;
        for (const Spot& station : stations) {
            set_up(station);
            amble::Input input;
            for (int frame = 0; frame < frames_a_shot * shots_a_station; ++frame) {
                if (frame % frames_a_shot == 0) show(turn++ % (director_.shot_count + 1));
                fidget(dice_, input);
                input.look_x = frame % 64 < 24 ? static_cast<float>(dice_.roll(-24, 32)) / 16 : 0;
                director_.update(player_, input, dice_.roll(4, 40) / 1024.0);
                const amble::View view = director_.view(player_, 1.5f);
                for (const float number : view.view_matrix) hash_.add(number);
                hash_.add(view.projection_matrix[0], player_.state);
                seen.add(director_.status(player_).name);
            }
        }
        return seen.count() == director_.shot_count + 1;
    }

private:
    static amble::Position place_of(Spot spot) { return {spot.x / 16.0, spot.y / 16.0, spot.z / 16.0}; }

    void set_up(Spot station) {
        const auto beside = [&](int x, int y, int z) {
            return place_of({station.x + x, station.y + y, station.z + z});
        };
        player_.place(beside(0, 0, 0));
        points_[0] = beside(-64, 48, 64);
        points_[1] = beside(64, 32, 64);
        points_[2] = beside(64, 8, -96);
        regions_[0] = {beside(-96, 16, -16), beside(32, 48, 32)};
        regions_[1] = {beside(0, 16, -96), beside(32, 48, 32)};
        targets_[0] = {1, beside(16, 24, -64), 0.5f};
        targets_[1] = {2, beside(-80, 40, 32), 1};
        for (amble::Shot& shot : director_.shots) shot.eye = beside(48, 24, 48);
    }

    void show(int index) {
        for (int i = 0; i < director_.shot_count; ++i) director_.shots[i].enabled = i == index;
        director_.state.target = targets_[0].id;
        director_.state.other_shoulder = !director_.state.other_shoulder;
        director_.shake({static_cast<float>(dice_.roll(0, 4)), 0.25f});
    }

    Hash& hash_;
    amble::MeshWorld world_;
    amble::Player player_;
    amble::Director director_;
    amble::Position points_[3];
    amble::Region regions_[2];
    amble::Target targets_[2];
    Dice dice_{3};
};

} // namespace course
