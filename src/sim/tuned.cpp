#include "lunge/sim/tuned.hpp"

namespace lunge {

std::optional<Error> TuningType::refusal(const void* tuning) const {
    for (const Field& field : fields()) {
        if (auto cause = field.refusal(field.get(tuning))) return Error{std::move(*cause), std::string(field.name)};
    }
    return check != nullptr ? check(tuning) : std::nullopt;
}

}  // namespace lunge
