#pragma once

#include "io/text/document.hpp"
#include "lunge/io/art.hpp"

namespace lunge::inline io {

/// Written as "#ff8800".
Color read_color(const Value& value);

/// Linear light, written as a colour, or as three numbers, which may be over 1.
Vec3 read_light(const Value& value);

}  // namespace lunge::inline io
