#pragma once

#include "draw/canvas.hpp"

namespace lunge::app::palette {

// In the world, as linear light.
inline constexpr Vec3 sound{0.05F, 0.80F, 1.15F};
inline constexpr Vec3 foe{1.3F, 0.22F, 0.05F};
inline constexpr Vec3 alarm{2.4F, 0.06F, 0.04F};
inline constexpr Vec3 doubt{2.0F, 1.1F, 0.08F};
inline constexpr Vec3 gunfire{2.2F, 0.9F, 0.22F};
inline constexpr Vec3 treasure{2.0F, 1.15F, 0.16F};
inline constexpr Vec3 magic{1.1F, 0.35F, 2.2F};
inline constexpr Vec3 exit{0.25F, 1.6F, 0.55F};

// On the canvas.
inline constexpr Ink text{0.90F, 0.95F, 0.98F};
inline constexpr Ink quiet{0.60F, 0.70F, 0.78F};
inline constexpr Ink accent{0.30F, 0.88F, 1.0F};
inline constexpr Ink danger{1.0F, 0.33F, 0.28F};
inline constexpr Ink caution{1.0F, 0.78F, 0.28F};
inline constexpr Ink success{0.45F, 1.0F, 0.66F};
inline constexpr Ink shade{0.01F, 0.02F, 0.04F};

}  // namespace lunge::app::palette
