#include "play/notices.hpp"

#include "assets/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace amble::tool {
namespace {

constexpr double reading_seconds = 12;

} // namespace

void Notices::tell(const std::string& topic, const std::string& text) {
    constexpr double glance_seconds = 2.5;
    clear(topic);
    shown_.push_back({topic, Kind::news, printable(text), glance_seconds});
}

void Notices::advise(const std::string& topic, const std::string& text, const std::string& flags) {
    clear(topic);
    shown_.push_back({topic, Kind::news, flags.empty() ? text : text + '\n' + flags, reading_seconds});
    if (!flags.empty()) fmt::print(stderr, "amble: {} {}\n", text, flags);
}

void Notices::warn(const std::string& topic, const std::vector<std::string>& warnings) {
    constexpr std::size_t most_shown = 3;
    clear(topic);
    for (const std::string& warning : warnings) fmt::print(stderr, "amble: warning: {}\n", printable(warning));
    // The last are shown, since the hint about scale comes last and explains most others.
    const std::size_t hidden = warnings.size() - std::min(warnings.size(), most_shown);
    for (std::size_t i = hidden; i < warnings.size(); ++i)
        shown_.push_back({topic, Kind::warning, printable(warnings[i]), reading_seconds});
    if (hidden > 0)
        shown_.push_back({topic, Kind::warning, fmt::format("{} more in the terminal", hidden), reading_seconds});
}

void Notices::fail(const std::string& topic, const std::string& cause) {
    const std::string error = printable(cause);
    if (!shown_.empty() && shown_.back().text == error) return; // A slider held past a limit fails in every frame.
    clear(topic);
    fmt::print(stderr, "amble: {}\n", error);
    shown_.push_back({topic, Kind::error, error, std::numeric_limits<double>::infinity()});
}

void Notices::let_fade(const std::string& topic) {
    for (Notice& notice : shown_)
        if (notice.topic == topic) notice.seconds_left = std::min(notice.seconds_left, reading_seconds);
}

void Notices::clear(const std::string& topic) {
    std::erase_if(shown_, [&](const Notice& notice) { return notice.topic == topic; });
}

void Notices::age(double seconds) {
    for (Notice& notice : shown_) notice.seconds_left -= seconds;
    std::erase_if(shown_, [](const Notice& notice) { return notice.seconds_left <= 0; });
}

void Notices::draw(const Painter& paint) const {
    constexpr double fade_seconds = 0.4;
    constexpr glm::vec2 padding{16, 11};
    constexpr float dot_room = 18, gap = 6, most_width = 480, corner_room = 250;
    constexpr std::array colors{ink::leaf, ink::gold, ink::coral};
    const float wrap = std::clamp(paint.size.x - 2 * corner_room - dot_room, most_width / 2, most_width);
    float top = screen_margin;
    for (const Notice& notice : shown_) {
        const auto opacity = static_cast<float>(std::min(notice.seconds_left / fade_seconds, 1.0));
        const glm::vec2 extent = paint.paragraph_size(notice.text, wrap) + 2.0F * padding + glm::vec2(dot_room, 0);
        const glm::vec2 corner{(paint.size.x - extent.x) / 2, top};
        paint.box(corner, extent, ink::sheet.faded(opacity));
        paint.disc(corner + padding + glm::vec2(4, 8), 4, colors[static_cast<int>(notice.kind)].faded(opacity));
        paint.paragraph(corner + padding + glm::vec2(dot_room, 0), ink::paper.faded(opacity), notice.text, wrap);
        top += extent.y + gap;
    }
}

} // namespace amble::tool
