#include "lunge/core/symbol.hpp"

#include "lunge/core/text.hpp"

namespace lunge {

Symbol::Symbol(std::string_view text)
    : text_(std::make_shared<const std::string>(text)), name_(*text_), id_(Name(lowercase(text))) {}

}  // namespace lunge
