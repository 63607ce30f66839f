#include "io/look/figure_poses.hpp"

#include <algorithm>
#include <set>

#include "io/look/figure_numbers.hpp"
#include "lunge/core/text.hpp"

namespace lunge::figures {
namespace {

using Pose = Figure::Pose;

constexpr std::size_t most_values = 1'000'000;

// What one pose, or one of its keys, does.
struct Moment {
    float time = 0;
    std::map<std::uint32_t, Pose::Key> values{};  ///< By channel.
    std::set<std::uint32_t> placed{};             ///< Joints that it moves or pins, which lets go of their other pins.
    std::set<std::uint32_t> turned{};             ///< The same, for those that it rotates or aligns.
};

struct DraftPose {
    Pose pose;
    std::vector<Moment> moments;
    Value place;
};

class PoseReader {
public:
    PoseReader(Joints& joints, const Colors& colors, Inputs& inputs, Figure& figure)
        : joints_(joints), colors_(colors), inputs_(inputs), figure_(figure) {}

    void read(const Table::Entry& entry) {
        const Table table = entry.value.table();
        const Value* when = table.find("when");
        Pose pose{.name = entry.key,
                  .when = when != nullptr ? inputs_.parse(*when) : inputs_.find(entry.key, entry.value)};
        reads_controls_ = figure_.inputs[pose.when].reads_controls;
        const Value* keys = table.find("keys");
        const Value* loop = table.find("loop");
        if (loop != nullptr && keys == nullptr) loop->refuse("a pose with no keys has nothing to loop");
        drafts_.push_back({pose, {read_moment(table, {"when", "before", "loop", "keys"})}, entry.value});
        if (keys == nullptr) return;
        if (loop != nullptr) pose.loop = number_of(*loop, any_size);
        std::vector<Moment> moments = read_keys(*keys, pose);
        drafts_.push_back({std::move(pose), std::move(moments), entry.value});
    }

    // Only now are all the pins known.
    void finish() {
        std::size_t values = 0;
        for (DraftPose& draft : drafts_) {
            for (Moment& moment : draft.moments) release_pins(moment);
            make_tracks(draft);
            values += draft.pose.tracks.size() * draft.pose.times.size();
            if (values > most_values)
                draft.place.refuse("the poses hold more than the limit of " + std::to_string(most_values) + " values");
            if (!draft.pose.tracks.empty() || draft.moments.size() == 1) figure_.poses.push_back(std::move(draft.pose));
        }
        std::ranges::stable_sort(figure_.poses, {},
                                 [this](const Pose& pose) { return figure_.inputs[pose.when].reads_controls; });
    }

private:
    void release_pins(Moment& moment) const {
        const auto release = [&](std::uint32_t joint, bool aligns) {
            for (const Figure::Joint::Pin& pin : figure_.joints[joint].pins) {
                if (pin.aligns == aligns) moment.values.try_emplace(pin.channel, Pose::Key{0, false});
            }
        };
        for (const std::uint32_t joint : moment.placed) release(joint, false);
        for (const std::uint32_t joint : moment.turned) release(joint, true);
    }

    static void make_tracks(DraftPose& draft) {
        std::map<std::uint32_t, std::vector<Pose::Key>> tracks;
        draft.pose.times.clear();
        for (const Moment& moment : draft.moments) {
            for (const auto& [channel, key] : moment.values)
                tracks.try_emplace(channel, draft.moments.size()).first->second[draft.pose.times.size()] = key;
            draft.pose.times.push_back(moment.time);
        }
        for (auto& [channel, keys] : tracks) draft.pose.tracks.push_back({channel, std::move(keys)});
    }

    // The name that gives the first key its place, such as `phase`.
    std::string read_clock(const Table& first, Pose& pose) {
        for (const Table::Entry& entry : first.entries()) {
            const bool is_of_state = entry.key == "phase" || entry.key == "time";
            if (entry.value.is_table() || !(is_of_state || inputs_.is_measure(entry.key))) continue;
            if (!is_of_state) {
                pose.over = inputs_.find(entry.key, entry.value);
                if (figure_.inputs[pose.over].reads_controls) entry.value.refuse("keys cannot follow a control");
                return entry.key;
            }
            pose.clock = entry.key == "phase" ? Pose::Clock::state_phase : Pose::Clock::state_time;
            pose.states = inputs_.states_in(pose.when);
            if (pose.states.empty())
                entry.value.refuse("this pose is for no state, so it has no " + entry.key +
                                   "; use a reading, such as age or attack_phase");
            if (entry.key == "phase") inputs_.check_phase(pose.states, entry.value);
            return entry.key;
        }
        first.value().refuse("a key needs its place: a phase, a time, or a reading such as stride");
    }

    std::vector<Moment> read_keys(const Value& keys, Pose& pose) {
        const std::vector<Value> items = keys.list();
        if (items.empty()) keys.refuse("needs at least one key");
        const std::string clock = read_clock(items.front().table(), pose);
        const Range range = pose.clock == Pose::Clock::state_phase ? zero_to_one : any_number;
        std::vector<Moment> moments;
        for (const Value& item : items) {
            const Table table = item.table();
            const Value& place = table.require(clock);
            Moment moment = read_moment(table, {clock});
            const std::vector<Value> times = items_of(place);
            if (times.empty() || times.size() > 2) place.refuse("must be a number, or [from, to] to hold the key");
            for (const Value& time : times) {
                moment.time = number_of(time, range);
                if (!moments.empty() && moment.time <= moments.back().time)
                    time.refuse("must be more than that of the key before");
                if (pose.loop > 0 && (moment.time < 0 || moment.time >= pose.loop))
                    time.refuse("must be from 0 to less than 'loop', where the first key comes round again");
                moments.push_back(moment);
            }
            if (moments.size() > Figure::most_keys)
                item.refuse("there are more than the limit of " + std::to_string(Figure::most_keys) + " keys");
        }
        return moments;
    }

    Moment read_moment(const Table& table, const std::vector<std::string_view>& own_keys) {
        std::vector<Table::Entry> set;
        for (const Table::Entry& entry : table.entries()) {
            if (entry.key != "add" && std::ranges::count(own_keys, entry.key) == 0) set.push_back(entry);
        }
        Moment moment;
        read_values(std::move(set), false, moment);
        if (const Value* added = table.find("add")) read_values(added->table().entries(), true, moment);
        return moment;
    }

    void read_values(std::vector<Table::Entry> entries, bool adds, Moment& moment) {
        // What is said of `left_hand` outranks what is said of `hand`.
        std::ranges::stable_sort(entries, {}, [this](const Table::Entry& entry) {
            return !joints_.has(entry.key) || joints_.find(entry.key, entry.value).size() == 1;
        });
        for (const Table::Entry& entry : entries) {
            if (entry.key == "colors") {
                read_colors(entry.value.table(), adds, moment);
            } else if (joints_.has(entry.key)) {
                const Table table = entry.value.table();
                for (const Side side : joints_.find(entry.key, entry.value)) read_joint(table, side, adds, moment);
            } else if (const std::optional<std::uint32_t> channel = inputs_.control_channel(entry.key)) {
                if (reads_controls_) entry.value.refuse("a pose whose 'when' reads a control cannot change one");
                put(moment, *channel, number_of(entry.value), adds);
            } else {
                refuse_unknown(entry);
            }
        }
    }

    [[noreturn]] void refuse_unknown(const Table::Entry& entry) const {
        std::vector<std::string_view> known = joints_.names();
        for (const std::string_view name : inputs_.declared_names()) {
            if (inputs_.control_channel(std::string(name))) known.push_back(name);
        }
        known.insert(known.end(), {"when", "before", "loop", "keys", "add", "colors"});
        std::erase(known, entry.key);
        entry.value.refuse("there is no joint or control " + in_quotes(entry.written) + suggestion(entry.key, known));
    }

    static void put(Moment& moment, std::uint32_t channel, float value, bool adds) {
        Pose::Key& key = moment.values[channel];
        key = adds ? Pose::Key{key.value + value, key.kept} : Pose::Key{value, false};
    }

    void read_colors(const Table& table, bool adds, Moment& moment) const {
        for (const Table::Entry& entry : table.entries()) {
            std::uint32_t channel = colors_.channel_named(entry.written, entry.value);
            for (const float value : colors_.paint_of(entry.value)) put(moment, channel++, value, adds);
        }
    }

    void read_joint(const Table& table, Side side, bool adds, Moment& moment) {
        std::vector<std::string_view> keys(joint_value_keys.begin(), joint_value_keys.end());
        if (!adds) keys.insert(keys.end(), {"pin", "align"});
        table.allow_only(keys);
        const Figure::Joint& joint = figure_.joints[side.joint];
        if (side.joint <= Figure::grip)
            table.value().refuse("the game places " + in_quotes(joint.name) + "; pose a joint that is on it");
        if (joint.limb && joint.limb->middle == side.joint)
            table.value().refuse(in_quotes(joint.name) + " follows from its limb; pose " +
                                 in_quotes(figure_.joints[joint.limb->end].name));
        for (const auto [channel, value] : joint_values_in(table, side.mirrored)) {
            put(moment, joint.channels + channel, value, adds);
            if (!adds && channel <= Figure::Joint::z) moment.placed.insert(side.joint);
            if (!adds && channel >= Figure::Joint::yaw && channel <= Figure::Joint::roll)
                moment.turned.insert(side.joint);
        }
        if (const Value* target = table.find("align")) {
            put(moment, joints_.pin_channel(side.joint, *target, true), 1, false);
            moment.turned.insert(side.joint);
        }
        if (const Value* target = table.find("pin")) {
            put(moment, joints_.pin_channel(side.joint, *target, false), 1, false);
            moment.placed.insert(side.joint);
        }
    }

    Joints& joints_;
    const Colors& colors_;
    Inputs& inputs_;
    Figure& figure_;
    std::vector<DraftPose> drafts_;
    bool reads_controls_ = false;  ///< The pose that is being read does.
};

}  // namespace

void read_poses(const Layers& layers, Joints& joints, const Colors& colors, Inputs& inputs, Figure& figure) {
    PoseReader reader(joints, colors, inputs, figure);
    for (const Table::Entry& entry : layers.section("poses")) reader.read(entry);
    reader.finish();
}

}  // namespace lunge::figures
