#pragma once

#include "replay/key_list.hpp"

namespace lunge::inline replay {

/// A save of version 1 has no keys, and knows things only by their places in lists.
struct Version1Keys {
    KeyList keys;
    bool went_by_order = false;    ///< Some state had nothing else to show whose it is.
    bool triggers_differ = false;  ///< So their order matters, and no hash of a scene has ever covered that.
};

/// Gives such a save the keys of the scene that it was made in, and fills in its cast. `listed` is that scene as far as
/// is known, and `is_sure` says that its shapes, zones and cast are the very same. It refuses a save that does not fit.
Result<Version1Keys> keys_for_version_1(StoredState& state, KeyList listed, bool is_sure, const Rules& rules);

}  // namespace lunge::inline replay
