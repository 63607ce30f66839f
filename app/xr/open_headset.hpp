#pragma once

#include <memory>
#include <string>

#include "draw/window.hpp"
#include "vr/headset.hpp"

// All that the rest of the program sees of OpenXR.

namespace lunge::app::xr {

/// A headset that can say why it was lost.
class Device : public Headset {
public:
    /// None until a frame's state has been `lost`, or the next one's will be.
    [[nodiscard]] virtual std::optional<std::string> loss() const = 0;
};

struct Equipment {
    std::unique_ptr<Window> window;  ///< Still hidden. The headset draws with its context.
    std::unique_ptr<Device> headset;
};

/// Finds the runtime and its headset, and only then makes a window. Throws `Failure`, which says what to do.
Equipment open_headset();

}  // namespace lunge::app::xr
