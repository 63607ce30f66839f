#include "lunge/ai/investigation.hpp"
#include "lunge/ai/suspicion.hpp"

namespace lunge {

bool Notice::wants(const Self& self) const {
    const Suspicion::Kept* suspicion = self.kept<Suspicion>();
    if (suspicion == nullptr || !suspicion->stare.running()) return false;
    self.because("it half sees something");
    return true;
}

bool Notice::update(Self& self) const {
    const Suspicion::Kept* suspicion = self.kept<Suspicion>();
    if (suspicion == nullptr || !suspicion->stare.running()) {
        self.because("what it saw has gone");
        return false;
    }
    if (Investigation::Kept* search = self.kept<Investigation>()) search->is_off_post = true;
    if (!give_way(self)) self.keep_footing();
    aim_at(self, suspicion->place + (self.eye() - self.position()));
    return true;
}

}  // namespace lunge
