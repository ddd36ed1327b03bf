// The pause menu, for mouse, keys and pad.
#pragma once

#include "play/gui.hpp"

#include <amble/keys.hpp>

#include <functional>
#include <vector>

namespace amble::tool {

struct MenuItem {
    std::string label;
    std::string value; ///< What it is set to, if anything.
    std::string key;   ///< The label of a key that does the same in play, if any.
    std::function<void()> choose;
};

class Menu {
public:
    enum class Page { main, levels, profiles, camera, pads, scales };

    static constexpr float width = 400;

    bool open = false;

    Page page() const { return page_; }
    /// `current` is the item that starts out marked.
    void turn_to(Page page, std::size_t current = 0) {
        page_ = page;
        current_ = current;
    }

    /// Moves along the items, or chooses one.
    void press(Key key, const std::vector<MenuItem>& items);
    /// Also follows the mouse. Returns the action of an item that was clicked, if any.
    std::function<void()> draw(const Gui& gui, const std::string& heading, const std::vector<MenuItem>& items);

private:
    Page page_ = Page::main;
    std::size_t current_ = 0;
};

/// A path without its folder.
std::string file_title(const std::string& path);

/// A bar at the foot of the picture, or in its middle if there is nothing else to see.
void draw_progress(const Painter& paint, const std::string& name, double fraction, bool alone);

} // namespace amble::tool
