#include "lunge/move/nudge.hpp"

#include "lunge/core/angle.hpp"

namespace lunge {

namespace {

constexpr float hair = 1e-4F;  // metres

struct NudgeMemory {
    std::vector<Face> faces;
    std::vector<std::pair<float, std::size_t>> offsets;  // metres, along one of the ways
};

}  // namespace

// It tries just the offsets that bring a side of the body level with a corner, so it finds a gap of the body's own
// size.
void nudge_round_corner(Self& self, Vec3 move, std::initializer_list<Vec3> ways, float most) {
    if (!self.is_2d() || most <= 0) return;
    const Vec3 feet = self.carried_position();
    const std::optional<CastHit> hit = self.cast(feet, move);
    if (!hit || hit->normal.y >= cos_degrees(self.body().max_slope)) return;
    const CapsuleShape shape = self.shape();
    const Bounds body = Bounds{feet, feet + up(shape.height)}.grown({shape.radius, 0, 0});
    NudgeMemory& memory = self.scratch<NudgeMemory>();
    memory.faces.clear();
    memory.offsets.clear();
    self.collision().gather(body.swept(move).grown({most, most, 0}), memory.faces);
    for (std::size_t index = 0; index < ways.size(); ++index) {
        const Vec3 way = std::data(ways)[index];
        const Vec3 trailing = way.x + way.y > 0 ? body.min : body.max;
        for (const Face& face : memory.faces) {
            for (const Vec3 corner : {face.triangle.a, face.triangle.b, face.triangle.c}) {
                const float metres = dot(corner - trailing, way);
                if (metres > 0 && metres <= most + hair) memory.offsets.emplace_back(metres, index);
            }
        }
    }
    std::ranges::sort(memory.offsets);
    memory.offsets.erase(std::unique(memory.offsets.begin(), memory.offsets.end()), memory.offsets.end());
    for (const auto& [metres, index] : memory.offsets) {
        const Vec3 offset = std::data(ways)[index] * metres;
        if (!self.cast(feet, offset) && !self.cast(feet + offset, move) && self.shift(offset)) return;
    }
}

void nudge_head(Self& self, float rise, float most) {
    const float speed = self.actor().motor.velocity.x;
    if (rise <= 0) return;
    nudge_round_corner(self, up(rise), {speed <= 0 ? Vec3{-1, 0, 0} : Vec3{}, speed >= 0 ? Vec3{1, 0, 0} : Vec3{}},
                       most);
}

}  // namespace lunge
