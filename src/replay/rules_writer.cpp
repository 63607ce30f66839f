#include "lunge/sim/stable_key.hpp"
#include "replay/digest.hpp"
#include "replay/stored_inputs.hpp"
#include "replay/stored_rules.hpp"
#include "replay/stored_tuning.hpp"
#include "sim/rules_data.hpp"

namespace lunge::inline replay {
namespace {

void write_level(ByteWriter& out, const Level& level) {
    out.array(level.triangles);
    out.list(level.platforms, [&out](const Platform& platform) {
        out.array(platform.triangles);
        out.growing(platform.motion);
        out.put(platform.user, Flag(platform.is_door), Flag(platform.starts_open));
        write_key(out, platform.key);
        out.put(Flag(platform.waits));
    });
    out.list(level.zones, [&out](const Zone& zone) {
        out.put(static_cast<std::uint32_t>(zone.type), zone.bounds, zone.user);
        out.growing(zone.motion);
        out.growing(zone.gift);
        out.put(zone.time_scale, zone.yaw);
        write_key(out, zone.key);
        out.list(zone.tags, [&out](const std::string& tag) { out.text(tag); });
        write_keyed(out, zone.give);
        write_keyed(out, zone.add);
        out.text(zone.say);
        out.text(zone.next.text());
        out.put(zone.velocity);
    });
    out.list(level.surfaces, [&out](const Surface& surface) {
        out.list(surface.tags, [&out](const std::string& tag) { out.text(tag); });
        out.put(surface.friction, surface.conveyor);
    });
    out.list(level.shapes, [&out](const std::vector<Triangle>& shape) { out.array(shape); });
    out.put(Flag(level.navigation_only), Flag(level.fatal_height.has_value()), level.fatal_height.value_or(0));
    out.list(level.routes, [&out](const Level::Route& route) {
        out.text(route.name.text());
        out.array(route.points);
    });
}

void write_kind(ByteWriter& out, const Kind& kind) {
    out.text(kind.name);
    out.text(kind.variant_name);
    out.text(kind.made_for);
    out.put(kind.team);
    out.list(kind.parts, [&out](const Part& part) {
        out.text(part.type().name.text());
        write_fields(out, part.type().fields(), part.tuning());
    });
}

}  // namespace

std::vector<std::byte> write_rules(const Rules& rules) {
    ByteWriter out;
    out.put(simulation_version, Digester(rules).layout());
    out.text(rules.id());
    const Setup settings{
        .tick_rate = rules.tick_rate(), .time_scale = rules.time_scale(), .dimensions = rules.is_2d() ? 2 : 3};
    write_fields(out, Setup::fields(), &settings);
    out.list(rules.own_buttons(), [&out](const OwnButton& button) { out.text(button.name.text()); });
    out.record([&] { write_level(out, rules.level()); });

    auto layout = data_of(rules).layouts.begin();
    out.list(rules.kinds().first(data_of(rules).listed_kinds), [&](const Kind& kind) {
        out.record([&] { write_kind(out, kind); });
        out.list(rules.kinds().subspan(layout->first_variant, layout->variant_count),
                 [&out](const Kind& variant) { write_kind(out, variant); });
        ++layout;
    });
    out.list(rules.systems(), [&out](const System& system) {
        const SystemType& type = system.type();
        out.text(type.name.text());
        write_fields(out, type.fields(), system.tuning());
        out.block(type.baked != nullptr ? type.baked(system.tuning()) : std::vector<std::byte>{});
        out.put(type.baked_version);
    });
    out.list(rules.cast(), [&out](const CastMember& member) {
        write_key(out, member.key);
        out.put(member.written_at);
        out.record([&] { write_spawn(out, member.spawn); });
    });
    return out.take();
}

}  // namespace lunge::inline replay
