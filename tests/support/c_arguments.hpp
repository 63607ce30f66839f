#pragma once

#include <array>
#include <cmath>
#include <span>
#include <stdexcept>
#include <string>

#include "lunge/lunge.h"

namespace lunge::test {

/// Turns bytes into arguments for the C API. Most make sense, so that a sequence gets far, and the rest do not.
class CArguments {
public:
    explicit CArguments(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    [[nodiscard]] bool is_spent() const { return bytes_.empty(); }

    std::uint32_t below(std::size_t count) {
        if (bytes_.empty()) return 0;
        const std::uint8_t byte = bytes_.front();
        bytes_ = bytes_.subspan(1);
        return static_cast<std::uint32_t>(byte % count);
    }
    bool rarely() { return below(256) > 250; }
    template <class T>
    T one_of(std::initializer_list<T> choices) {
        return choices.begin()[below(choices.size())];
    }

    float number(float most = 8) {
        if (rarely()) return one_of({NAN, INFINITY, -INFINITY, 1e5F, -4e6F, 1e9F, 3e38F, 1e-30F, -0.0F, -1.0F});
        return static_cast<float>(below(251)) / 250 * most;
    }
    float signed_number(float most = 8) { return number(2 * most) - most; }
    LungeVec3 point() { return {signed_number(), number(4), signed_number()}; }

    template <class T>
    std::size_t size() {
        return rarely() ? one_of<std::size_t>({0, 4, sizeof(T) - 1, sizeof(T) + 4, SIZE_MAX}) : sizeof(T);
    }
    template <class T>
    T* or_null(T* pointer) {
        return rarely() ? nullptr : pointer;
    }

    const char* text() {
        return one_of<const char*>({"player",     "foe",     "grunt",    "gunner",    "gate",       "lift",
                                    "gems",       "burning", "mine",     "coin",      "move.speed", "mine.seed",
                                    "health.max", "jump",    "said",     "triggered", "died",       "players",
                                    "volume",     "",        "\xff\xc3", "名前",      nullptr});
    }
    LungeName name() { return rarely() ? 77 : lunge_name(text()); }
    LungeActorId actor() {
        const std::uint32_t slot = below(6);
        return rarely() ? LungeActorId{UINT32_MAX, below(3)} : LungeActorId{slot, slot == 5 ? below(9) : slot + 1};
    }

    LungeIntent intent() {
        const std::uint64_t held = rarely() ? UINT64_MAX : (1ULL << below(19)) | (1ULL << below(19));
        LungeIntent made{
            held, below(2), {signed_number(1), signed_number(1)}, number(720), signed_number(90), below(2), {}, {},
            {},   {}};
        if (below(8) == 0) one_of({&made.aim_origin, &made.throw_velocity, &made.root_motion})[0] = point();
        return made;
    }
    LungeEffect effect() {
        const std::uint32_t type = below(24);
        const LungeActorId target = (type < LUNGE_EFFECT_OPEN_DOOR) != rarely() ? actor() : LungeActorId{};
        return {target,    actor(),   type,        name(),  name(), std::floor(number(30)),
                number(2), number(1), number(360), point(), point()};
    }
    LungeQuery query() {
        const float radius = below(2) == 0 ? 0 : number(2);
        return {below(4) == 0 ? actor() : LungeActorId{},
                point(),
                point(),
                radius,
                below(2) == 0 ? 0 : 2 * radius + number(2),
                below(2) == 0 ? 0 : name(),
                below(4),
                below(4)};
    }

private:
    std::span<const std::uint8_t> bytes_;
};

/// A promise of the API that has been broken ends the run.
inline void c_promise(bool holds, const char* what) {
    if (!holds) throw std::logic_error(std::string(what) + "; the last error is: " + lunge_error());
}

}  // namespace lunge::test
