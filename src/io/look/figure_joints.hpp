#pragma once

#include "io/look/figure_inputs.hpp"

namespace lunge::figures {

/// One joint, or one of a mirrored pair.
struct Side {
    std::uint32_t joint = 0;
    bool mirrored = false;  ///< What is written is for the right one, and this is the left.
};

/// A number for one of a joint's channels.
struct JointValue {
    std::uint32_t channel = 0;  ///< From the joint's first.
    float value = 0;
};

inline constexpr std::array<std::string_view, 9> joint_value_keys{"at",    "x",    "y",     "z",   "yaw",
                                                                  "pitch", "roll", "scale", "spin"};

/// Those that a table gives.
std::vector<JointValue> joint_values_in(const Table& table, bool mirrored);

/// A figure's `[joints]`. It fills `Figure::joints`, in the order of the file until `sort`.
class Joints {
public:
    Joints(const Layers& layers, Inputs& inputs, Figure& figure);

    [[nodiscard]] bool has(const std::string& name) const { return named_.contains(name); }
    [[nodiscard]] std::vector<std::string_view> names() const;

    /// A pair's own name gives the left and the right. `place` is where the name is written.
    [[nodiscard]] const std::vector<Side>& find(const std::string& name, const Value& place) const;

    /// Of a pair, the one on the same side as `from`.
    [[nodiscard]] std::uint32_t find_beside(const Value& name, std::uint32_t from) const;

    /// The channel that pins a joint to another, or aligns it with that, which is made if it is new.
    std::uint32_t pin_channel(std::uint32_t joint, const Value& target, bool aligns);

    /// Last of all. It puts each joint after those that it depends on, and renumbers the shapes' joints.
    void sort();

private:
    enum class Hand { neither, left, right };
    enum class Visit { not_yet, open, done };

    struct Written {
        std::optional<Value> value;
        Hand hand = Hand::neither;
    };

    void declare(const Table::Entry& entry, bool is_pair);
    void add(const std::string& name, Written written);
    void read(std::uint32_t index, Inputs& inputs);
    void read_limb(std::uint32_t middle, const Table& table);
    void visit(std::uint32_t index, std::vector<Visit>& visits, std::vector<std::uint32_t>& order) const;

    Figure& figure_;
    std::vector<Written> written_;  ///< By joint.
    std::map<std::string, std::vector<Side>> named_;
};

}  // namespace lunge::figures
