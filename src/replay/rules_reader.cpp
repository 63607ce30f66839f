#include <set>

#include "lunge/core/text.hpp"
#include "lunge/sim/stable_key.hpp"
#include "replay/digest.hpp"
#include "replay/stored_inputs.hpp"
#include "replay/stored_rules.hpp"
#include "replay/stored_tuning.hpp"

namespace lunge::inline replay {
namespace {

void read_level(ByteReader& in, Level& level) {
    in.array(level.triangles);
    in.list(any_count, [&level](ByteReader& item) {
        Platform& platform = level.platforms.emplace_back();
        item.array(platform.triangles);
        item.growing(platform.motion);
        item.get(platform.user);
        platform.is_door = item.next<Flag>();
        platform.starts_open = item.next<Flag>();
        platform.key = read_key(item);
        platform.waits = item.next<Flag>();
    });
    in.list(any_count, [&level](ByteReader& item) {
        Zone& zone = level.zones.emplace_back();
        std::uint32_t type = 0;
        item.get(type, zone.bounds, zone.user);
        item.growing(zone.motion);
        item.growing(zone.gift);
        item.get(zone.time_scale, zone.yaw);
        zone.key = read_key(item);
        item.list(any_count, [&zone](ByteReader& tag) { zone.tags.push_back(tag.text()); });
        read_keyed(item, zone.give);
        read_keyed(item, zone.add);
        zone.say = item.text();
        zone.next = Symbol(item.text());
        item.get(zone.velocity);
        if (item.require(type < Zone::type_names.size(), "a zone is of an unknown type"))
            zone.type = static_cast<Zone::Type>(type);
    });
    in.list(any_count, [&level](ByteReader& item) {
        Surface& surface = level.surfaces.emplace_back();
        item.list(any_count, [&surface](ByteReader& tag) { surface.tags.push_back(tag.text()); });
        item.get(surface.friction, surface.conveyor);
    });
    in.list(any_count, [&level](ByteReader& item) { item.array(level.shapes.emplace_back()); });
    Flag navigation_only;
    Flag has_fatal_height;
    float fatal_height = 0;
    in.get(navigation_only, has_fatal_height, fatal_height);
    level.navigation_only = navigation_only;
    if (has_fatal_height) level.fatal_height = fatal_height;
    in.list(any_count, [&level](ByteReader& item) {
        level.routes.push_back({Symbol(item.text())});
        item.array(level.routes.back().points);
    });
}

class RulesReader {
public:
    RulesReader(Catalog catalog, std::uint32_t format) : catalog_(std::move(catalog)), format_(format) {
        catalog_.parts.set(Body{});
    }

    void read(ByteReader& in) {
        in.get(version_, layout_);
        setup_.id = in.text();
        read_fields(in, "the scene", Setup::fields(), &setup_, warnings_);
        in.list(Buttons::capacity, [this](ByteReader& item) { read_button(item); });
        ByteReader level = in.record();
        read_level(level, setup_.level);
        in.list(any_count, [this](ByteReader& item) {
            ByteReader own = item.record();
            Kind& kind = setup_.kinds.emplace_back(read_kind(own));
            item.list(any_count, [&](ByteReader& variant) { kind.variants.push_back(read_kind(variant)); });
        });
        in.list(any_count, [this](ByteReader& item) { read_system(item); });
        in.list(any_count, [this](ByteReader& item) {
            setup_.cast.push_back({read_key(item), item.next<Vec3>(), read_spawn(item.record())});
        });
    }

    Result<StoredRules> build() {
        // The same version gets just what was recorded, in that order. Another needs whatever it has gained.
        const bool same_version = version_ == simulation_version;
        if (!same_version) {
            setup_.catalog.parts = catalog_.parts;
            for (const System& system : catalog_.systems) {
                if (setup_.catalog.systems.find(system.type().name) == nullptr) setup_.catalog.systems.set(system);
            }
        }
        const Result<Rules> rules = Rules::build(std::move(setup_));
        if (!rules) return rules.error();
        StoredRules stored{*rules, same_version && Digester(*rules).layout() == layout_, {}};
        for (const std::string& cause : warnings_) stored.warnings.push_back({cause});
        if (!stored.comparable) {
            const std::string maker = same_version ? "a game whose parts keep other data"
                                                   : "version " + std::to_string(version_) +
                                                         " of the simulation, and this is version " +
                                                         std::to_string(simulation_version);
            const std::string how =
                format_ >= 2 ? " from each keyframe to the next" : " with no keyframes to hold it to what happened";
            stored.warnings.push_back(
                {"it was recorded by " + maker + ", so its inputs are played" + how + ", and no hashes are compared"});
        }
        return stored;
    }

private:
    void read_button(ByteReader& in) {
        const std::string name = in.text();
        const auto found = std::ranges::find(catalog_.buttons, Name(name), &OwnButton::name);
        if (found == catalog_.buttons.end()) {
            fail_for_lack(in, "button", name);
        } else {
            setup_.catalog.buttons.push_back(*found);
        }
    }

    // Returns null when the catalog has none of that name.
    template <class Type>
    Tuned<Type>* read_tuned(ByteReader& in, const char* what, const TunedList<Type>& known, TunedList<Type>& list) {
        const std::string name = in.text();
        const Tuned<Type>* listed = known.find(Name(name));
        if (listed == nullptr) {
            fail_for_lack(in, what, name);
            return nullptr;
        }
        Tuned<Type>& tuned = list.set(*listed);
        read_fields(in, std::string(tuned.type().name.text()), tuned.type().fields(), tuned.tuning(), warnings_);
        return &tuned;
    }

    Kind read_kind(ByteReader& in) {
        Kind kind{.name = in.text(), .variant_name = in.text(), .made_for = in.text()};
        in.get(kind.team);
        in.list(any_count, [&](ByteReader& item) { read_tuned(item, "part", catalog_.parts, kind.parts); });
        return kind;
    }

    void read_system(ByteReader& in) {
        System* system = read_tuned(in, "system", catalog_.systems, setup_.catalog.systems);
        const ByteSpan baked = in.block();
        const std::uint32_t version = format_ >= 2 ? in.next<std::uint32_t>() : 1;
        if (in.failed() || system == nullptr || baked.empty() || system->type().adopt == nullptr) return;
        if (version > system->type().baked_version)
            return in.fail("what " + in_quotes(system->type().name.text()) +
                           " baked is of a newer version than this game reads");
        if (const std::optional<Error> error = system->type().adopt(system->tuning(), baked, version))
            in.fail(error->message());
    }

    Catalog catalog_;
    std::uint32_t format_;       ///< The version of the block.
    std::uint32_t version_ = 0;  ///< Of the simulation.
    std::uint64_t layout_ = 0;
    Setup setup_;
    std::set<std::string> warnings_;
};

}  // namespace

Result<StoredRules> read_rules(ByteSpan bytes, std::uint32_t version, const Catalog& catalog) {
    std::string fault;
    ByteReader in(bytes, fault);
    RulesReader reader(catalog, version);
    reader.read(in);
    if (in.failed()) return Error{fault};
    return reader.build();
}

}  // namespace lunge::inline replay
