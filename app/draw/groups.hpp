#pragma once

#include <numeric>
#include <vector>

namespace lunge::app {

/// Which of some numbered things are joined to each other (a union-find).
class Groups {
public:
    explicit Groups(std::size_t count) : leaders_(count) { std::iota(leaders_.begin(), leaders_.end(), 0); }

    /// The same for every member of one group.
    std::size_t leader_of(std::size_t member) {
        while (leaders_[member] != member) member = leaders_[member] = leaders_[leaders_[member]];
        return member;
    }

    void join(std::size_t one, std::size_t other) {
        const std::size_t leader = leader_of(other);
        leaders_[leader_of(one)] = leader;
    }

private:
    std::vector<std::size_t> leaders_;
};

}  // namespace lunge::app
