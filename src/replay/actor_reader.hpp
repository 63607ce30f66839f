#pragma once

#include <set>

#include "replay/matching.hpp"
#include "sim/world_data.hpp"

namespace lunge::inline replay {

/// Reads stored `Kept`, `Active` and `Row` structs into today's, and keeps the account of what went wrong.
struct DataReader {
    /// Returns false for data that no longer applies, since the level was edited.
    bool read(const StoredData& stored, ByteSpan bytes, const DataType& type, const void* owner, std::byte* data);
    void fail(std::string cause);

    std::optional<LevelEdit> edit{};
    std::string fault{};
    std::set<std::string> warnings{};
};

/// Puts stored actors into a new world, with the kinds that they now have.
class ActorReader {
public:
    ActorReader(World::Data& world, const StoredState& state, DataReader& data);

    /// What made an actor: a member of the cast or a spawner, as it was listed then and is now.
    struct Maker {
        Spawn then;
        const KindKey& kind_then;
        std::optional<Spawn> now{};
    };

    /// They must come in the order of their generations. Returns null for one that is left out.
    Actor* add(const StoredActor& stored, const std::optional<Maker>& maker);

    /// Once the rest of the world is in place: starts parts that are new, and ends states that no longer apply.
    void finish();

private:
    std::optional<KindId> kind_for(const KindKey& key, const std::optional<Maker>& maker);
    std::optional<KindId> find_kind(const KindKey& key);
    KindId variant_of(KindId listed, const KindKey& key);
    [[nodiscard]] Buttons renumbered(Buttons stored) const;
    void read_kept(const StoredActor& stored, const Actor& actor);
    void read_states(const StoredActor& stored, Actor& actor);
    void follow_colliders(Actor& actor);
    void warn_of_lost_part(const Actor& actor, std::string_view name);

    World::Data& world_;
    DataReader& data_;
    std::vector<KindKey> keys_;  ///< By `KindId`.
    std::map<KindKey, KindId> kinds_;
    std::vector<std::optional<Button>> buttons_;  ///< What each of the stored own buttons is now.
    std::vector<std::pair<std::uint32_t, const BoundPart*>> new_parts_;
    std::vector<std::pair<std::uint32_t, Machine>> ended_states_;
};

}  // namespace lunge::inline replay
