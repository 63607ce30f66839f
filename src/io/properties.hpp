#pragma once

#include <map>
#include <string>

namespace lunge::inline io {

/// What a level's author has written on a part of it, by names in small letters.
using Properties = std::map<std::string, std::string>;

}  // namespace lunge::inline io
