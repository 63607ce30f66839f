#include "lunge/sim/tuned.hpp"

namespace lunge {

std::optional<Error> TuningType::refusal(const void* tuning) const {
    for (const Field& field : fields()) {
        if (std::optional<Error> error = field.refusal(field.get(tuning))) return error;
    }
    return check != nullptr ? check(tuning) : std::nullopt;
}

}  // namespace lunge
