#pragma once

#include "draw/canvas.hpp"

namespace lunge::app::palette {

// Of menus and the inspector. A game's HUD has the colours of its style.
inline constexpr Ink text{0.90F, 0.95F, 0.98F};
inline constexpr Ink quiet{0.60F, 0.70F, 0.78F};
inline constexpr Ink accent{0.30F, 0.88F, 1.0F};
inline constexpr Ink danger{1.0F, 0.33F, 0.28F};
inline constexpr Ink caution{1.0F, 0.78F, 0.28F};
inline constexpr Ink success{0.45F, 1.0F, 0.66F};
inline constexpr Ink shade{0.01F, 0.02F, 0.04F};

}  // namespace lunge::app::palette
