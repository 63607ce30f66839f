#include "io/look/figure_joints.hpp"

#include <algorithm>
#include <set>

#include "io/look/figure_numbers.hpp"
#include "lunge/core/text.hpp"

namespace lunge::figures {
namespace {

using Joint = Figure::Joint;

// A pose's own keys, which stand beside the names of joints.
constexpr std::array<std::string_view, 8> pose_words{"when", "before", "loop",  "keys",
                                                     "add",  "colors", "phase", "time"};

constexpr std::size_t most_pins = 16;

// The names of those that are mirrored, and of all that is on them.
std::set<std::string> pairs_among(const std::vector<Table::Entry>& entries) {
    std::vector<std::string> open;
    std::multimap<std::string, std::string> children;
    for (const Table::Entry& entry : entries) {
        const Table table = entry.value.table();
        if (flag_in(table, "mirror")) open.push_back(entry.key);
        if (const Value* on = table.find("on")) children.emplace(lowercase(on->text()), entry.key);
    }
    std::set<std::string> pairs;
    for (std::size_t next = 0; next < open.size(); ++next) {
        if (!pairs.insert(open[next]).second) continue;
        for (auto [child, end] = children.equal_range(open[next]); child != end; ++child) open.push_back(child->second);
    }
    return pairs;
}

}  // namespace

std::vector<JointValue> joint_values_in(const Table& table, bool mirrored) {
    constexpr std::array<std::pair<std::string_view, std::uint32_t>, 7> singles{{{"x", Joint::x},
                                                                                 {"y", Joint::y},
                                                                                 {"z", Joint::z},
                                                                                 {"yaw", Joint::yaw},
                                                                                 {"pitch", Joint::pitch},
                                                                                 {"roll", Joint::roll},
                                                                                 {"spin", Joint::spin}}};
    std::vector<JointValue> values;
    const auto add_three = [&values](std::uint32_t first, Vec3 three) {
        values.insert(values.end(), {{first, three.x}, {first + 1, three.y}, {first + 2, three.z}});
    };
    if (const Value* at = table.find("at")) add_three(Joint::x, triple_of(*at));
    if (const Value* scale = table.find("scale"))
        add_three(Joint::scale_x, scale->is_list() ? triple_of(*scale) : Vec3{1, 1, 1} * number_of(*scale));
    for (const auto& [key, channel] : singles) {
        const Value* value = table.find(key);
        if (value == nullptr) continue;
        if (channel <= Joint::z && table.find("at") != nullptr) value->refuse("'at' has already given this");
        values.push_back({channel, number_of(*value)});
    }
    for (auto& [channel, value] : values) {
        const bool flips =
            channel == Joint::x || channel == Joint::yaw || channel == Joint::roll || channel == Joint::spin;
        if (mirrored && flips) value = -value;
    }
    return values;
}

Joints::Joints(const Layers& layers, Inputs& inputs, Figure& figure) : figure_(figure) {
    add("root", {});
    add("grip", {});
    const std::vector<Table::Entry> entries = layers.section("joints");
    const std::set<std::string> pairs = pairs_among(entries);
    for (const Table::Entry& entry : entries) {
        if (inputs.is_declared(entry.key))
            entry.value.refuse(in_quotes(entry.written) + " is already a control or a condition");
        declare(entry, pairs.contains(entry.key));
    }
    for (std::uint32_t index = Figure::grip + 1; index < figure.joints.size(); ++index) read(index, inputs);
}

void Joints::declare(const Table::Entry& entry, bool is_pair) {
    if (std::ranges::count(pose_words, entry.key) > 0)
        entry.value.refuse(in_quotes(entry.written) + " has a meaning in a pose, so a joint cannot be called that");
    if (has(entry.key)) entry.value.refuse("there is already a joint " + in_quotes(entry.key));
    if (!is_pair) return add(entry.key, {entry.value});
    const auto left = static_cast<std::uint32_t>(figure_.joints.size());
    add("left_" + entry.key, {entry.value, Hand::left});
    add("right_" + entry.key, {entry.value, Hand::right});
    named_[entry.key] = {{left, true}, {left + 1, false}};
}

void Joints::add(const std::string& name, Written written) {
    if (has(name)) written.value->refuse("there is already a joint " + in_quotes(name));
    if (figure_.joints.size() == Figure::most_joints)
        written.value->refuse("there are more than the limit of " + std::to_string(Figure::most_joints) + " joints");
    std::array<float, Joint::count> rest{};
    for (const std::uint32_t channel : {Joint::scale_x, Joint::scale_y, Joint::scale_z, Joint::shown})
        rest[channel] = 1;
    named_[name] = {{static_cast<std::uint32_t>(figure_.joints.size()), false}};
    figure_.joints.push_back({.name = name, .channels = add_channels(figure_, rest)});
    written_.push_back(std::move(written));
}

void Joints::read(std::uint32_t index, Inputs& inputs) {
    const Table table = written_[index].value->table();
    std::vector<std::string_view> keys{"on", "mirror", "when"};
    if (table.find("reach") != nullptr || table.find("bone") != nullptr || table.find("bend") != nullptr) {
        keys.insert(keys.end(), {"reach", "bone", "bend"});
    } else {
        keys.insert(keys.end(), joint_value_keys.begin(), joint_value_keys.end());
    }
    table.allow_only(keys);
    Joint& joint = figure_.joints[index];
    if (const Value* on = table.find("on")) joint.parent = find_beside(*on, index);
    if (const Value* when = table.find("when")) joint.when = inputs.parse(*when);
    for (const auto [channel, value] : joint_values_in(table, written_[index].hand == Hand::left))
        figure_.rest[joint.channels + channel] = value;
    if (keys.back() == "bend") read_limb(index, table);
}

void Joints::read_limb(std::uint32_t middle, const Table& table) {
    const Value& reach = table.require("reach");
    Joint::Limb limb{figure_.joints[middle].parent, middle, find_beside(reach, middle),
                     number_of(table.require("bone"), any_size), triple_of(table.require("bend"))};
    if (written_[middle].hand == Hand::left) limb.bend.x = -limb.bend.x;
    if (limb.end <= Figure::grip) reach.refuse("a limb cannot move that joint; reach for a new one that is on it");
    for (const std::uint32_t index : {limb.middle, limb.end}) {
        Joint& joint = figure_.joints[index];
        if (joint.limb) reach.refuse(in_quotes(joint.name) + " is already the middle or the end of a limb");
        joint.limb = limb;
    }
}

std::vector<std::string_view> Joints::names() const {
    return names_in(named_);
}

const std::vector<Side>& Joints::find(const std::string& name, const Value& place) const {
    const auto found = named_.find(lowercase(name));
    if (found == named_.end()) place.refuse("there is no joint " + in_quotes(name) + suggestion(name, names()));
    return found->second;
}

std::uint32_t Joints::find_beside(const Value& name, std::uint32_t from) const {
    const std::vector<Side>& sides = find(name.text(), name);
    if (sides.size() > 1 && written_[from].hand == Hand::neither)
        name.refuse(in_quotes(name.text()) + " is a pair; say " + in_quotes(figure_.joints[sides[0].joint].name) +
                    " or " + in_quotes(figure_.joints[sides[1].joint].name));
    return (written_[from].hand == Hand::left ? sides.front() : sides.back()).joint;
}

std::uint32_t Joints::pin_channel(std::uint32_t joint, const Value& target, bool aligns) {
    const std::uint32_t other = find_beside(target, joint);
    std::vector<Joint::Pin>& pins = figure_.joints[joint].pins;
    const auto known =
        std::ranges::find_if(pins, [&](const Joint::Pin& pin) { return pin.joint == other && pin.aligns == aligns; });
    if (known != pins.end()) return known->channel;
    if (pins.size() == most_pins)
        target.refuse("a joint is pinned to more than the limit of " + std::to_string(most_pins) + " others");
    pins.push_back({other, add_channels(figure_, std::array{0.0F}), aligns});
    return pins.back().channel;
}

void Joints::visit(std::uint32_t index, std::vector<Visit>& visits, std::vector<std::uint32_t>& order) const {
    if (visits[index] == Visit::done) return;
    const Joint& joint = figure_.joints[index];
    if (visits[index] == Visit::open)
        written_[index].value->refuse(in_quotes(joint.name) +
                                      " depends on itself, by way of 'on', 'reach', 'pin' or 'align'");
    visits[index] = Visit::open;
    if (index != Figure::root) visit(joint.parent, visits, order);
    for (const Joint::Pin& pin : joint.pins) visit(pin.joint, visits, order);
    if (joint.limb) visit(joint.limb->middle == index ? joint.limb->end : joint.limb->start, visits, order);
    visits[index] = Visit::done;
    order.push_back(index);
}

void Joints::sort() {
    std::vector<Visit> visits(figure_.joints.size());
    std::vector<std::uint32_t> order;
    for (std::uint32_t index = 0; index < visits.size(); ++index) visit(index, visits, order);
    std::vector<std::uint32_t> places(order.size());
    for (std::uint32_t place = 0; place < order.size(); ++place) places[order[place]] = place;

    std::vector<Joint> sorted(order.size());
    for (const std::uint32_t index : order) {
        Joint& joint = sorted[places[index]] = std::move(figure_.joints[index]);
        joint.parent = places[joint.parent];
        for (Joint::Pin& pin : joint.pins) pin.joint = places[pin.joint];
        if (!joint.limb) continue;
        for (std::uint32_t* named : {&joint.limb->start, &joint.limb->middle, &joint.limb->end})
            *named = places[*named];
    }
    figure_.joints = std::move(sorted);
    for (Figure::Shape& shape : figure_.shapes) {
        shape.joint = places[shape.joint];
        shape.to = places[shape.to];
    }
}

}  // namespace lunge::figures
