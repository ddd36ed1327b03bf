#include "play/menu.hpp"

#include "assets/text.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace amble::tool {

void Menu::press(Key key, const std::vector<MenuItem>& items) {
    switch (key) {
    case Key::up:
    case Key::w:
    case Key::pad_up: current_ = (current_ + items.size() - 1) % items.size(); break;
    case Key::down:
    case Key::s:
    case Key::pad_down: current_ = (current_ + 1) % items.size(); break;
    case Key::enter:
    case Key::space:
    case Key::pad_south: items[current_ % items.size()].choose(); break;
    default: break;
    }
}

std::function<void()> Menu::draw(const Gui& gui, const std::string& heading, const std::vector<MenuItem>& items) {
    constexpr float tallest_row = 36, head = 96, foot = 58, inset = 14, text_inset = 28, key_room = 40;
    const Painter paint = gui.over();
    const float row = std::min(tallest_row, std::floor((paint.size.y - head - foot - screen_margin) / items.size()));
    const glm::vec2 extent{width, head + row * items.size() + foot}, corner = (paint.size - extent) / 2.0F;
    paint.box({0, 0}, paint.size, ink::night.faded(0.4F), 0);
    paint.box(corner, extent, ink::sheet, 16);
    paint.text(Face::title, corner + glm::vec2(text_inset, 50), ink::paper, "Amble");
    paint.text(Face::body, corner + glm::vec2(width - text_inset, 58), ink::muted, heading, from_right);

    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 mouse = glm::vec2(io.MousePos.x, io.MousePos.y) / gui.scale();
    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    std::function<void()> chosen;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const MenuItem& item = items[index];
        const glm::vec2 start = corner + glm::vec2(0, head + row * index), within = mouse - start;
        const bool under_mouse = within.x >= 0 && within.x < width && within.y >= 0 && within.y < row;
        if (under_mouse && (clicked || io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) current_ = index;
        if (under_mouse && clicked) chosen = item.choose;

        const bool current = index == current_;
        const Ink quiet = current ? ink::night : ink::muted;
        if (current) paint.box(start + glm::vec2(inset, 1), {width - 2 * inset, row - 2}, ink::gold, 8);
        paint.text(Face::strong, start + glm::vec2(text_inset, row / 2), current ? ink::night : ink::paper, item.label);
        const glm::vec2 end = start + glm::vec2(width - text_inset, row / 2);
        paint.text(Face::body, end - glm::vec2(key_room, 0), quiet, item.value, from_right);
        paint.text(Face::small, end, quiet.faded(0.65F), item.key, from_right);
    }
    const float rule_y = corner.y + extent.y - foot + 12;
    paint.line({corner.x + text_inset, rule_y}, {corner.x + width - text_inset, rule_y}, ink::rule);
    paint.text(Face::small, {paint.size.x / 2, rule_y + 22}, ink::muted,
               "Drop a level, a character, its clips or a profile on this window", centred);
    return chosen;
}

std::string file_title(const std::string& path) {
    return printable(std::filesystem::path(path).filename().string());
}

void draw_progress(const Painter& paint, const std::string& name, double fraction, bool alone) {
    constexpr glm::vec2 bar{280, 6}, card{328, 64};
    const glm::vec2 middle{paint.size.x / 2, paint.size.y * (alone ? 0.56F : 0.8F)};
    if (alone) {
        paint.box({0, 0}, paint.size, ink::night, 0);
        paint.text(Face::title, middle - glm::vec2(0, 80), ink::paper, "Amble", centred);
    } else {
        paint.box(middle - card / 2.0F, card, ink::sheet);
    }
    const glm::vec2 start = middle + glm::vec2(-bar.x / 2, 10);
    paint.text(Face::body, middle - glm::vec2(0, 10), ink::muted, "Loading " + name, centred);
    paint.box(start, bar, ink::rule, bar.y / 2);
    paint.box(start, {std::max(bar.x * static_cast<float>(fraction), bar.y), bar.y}, ink::gold, bar.y / 2);
}

} // namespace amble::tool
