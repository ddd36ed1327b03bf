// Messages at the top of the picture.
#pragma once

#include "play/painter.hpp"

#include <vector>

namespace amble::tool {

class Notices {
public:
    enum class Kind { news, warning, error };
    struct Notice {
        std::string topic;
        Kind kind;
        std::string text;
        double seconds_left;
    };

    /// Each replaces all that was said on its topic. An error stays until then, and the others fade. Warnings and
    /// errors also go to standard error.
    void tell(const std::string& topic, const std::string& text);
    /// News that stays long enough to be read, in Amble's own words. With flags for the command line, it goes to
    /// standard error too, to be copied.
    void advise(const std::string& topic, const std::string& text, const std::string& flags = "");
    void warn(const std::string& topic, const std::vector<std::string>& warnings);
    void fail(const std::string& topic, const std::string& cause);
    /// For an error that leaves nothing to mend.
    void let_fade(const std::string& topic);
    void clear(const std::string& topic);
    void clear_all() { shown_.clear(); }

    void age(double seconds);
    void draw(const Painter& paint) const;
    const std::vector<Notice>& shown() const { return shown_; }

private:
    std::vector<Notice> shown_;
};

} // namespace amble::tool
