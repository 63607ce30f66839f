#pragma once

#include "draw/canvas.hpp"
#include "lunge/core/field.hpp"

namespace lunge::app {

/// What a field's value is shown beside.
struct SettingContext {
    const Setting& in_force;
    const Setting& usual;  ///< The default, which with `in_force` gives a slider its reach.
    bool is_2d = false;
    bool is_read_only = false;
};

/// One row of widgets for a field, or for a list or a table a branch of such rows. Returns whether `value` was changed.
bool edit_setting(const Field& field, std::string_view label, Setting& value, const SettingContext& context,
                  Ink label_ink);

}  // namespace lunge::app
