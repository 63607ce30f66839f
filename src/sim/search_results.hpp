#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include "lunge/sim/actor.hpp"

namespace lunge::inline sim {

/// Holds what a hook's searches have found, so that a later search leaves an earlier result alone.
class SearchResults {
public:
    using Found = std::span<const Presence* const>;

    /// A copy that lasts until `clear`.
    Found keep(Found found) {
        constexpr std::size_t smallest_page = 1024;
        if (found.empty()) return {};
        for (; page_ < pages_.size() && pages_[page_].size() - used_ < found.size(); ++page_) used_ = 0;
        if (page_ == pages_.size()) pages_.emplace_back(std::max(smallest_page, std::bit_ceil(2 * found.size())));
        const Presence** copy = pages_[page_].data() + used_;
        std::ranges::copy(found, copy);
        used_ += found.size();
        return {copy, found.size()};
    }

    /// Between hooks. The pages are used again.
    void clear() { page_ = used_ = 0; }

private:
    std::vector<std::vector<const Presence*>> pages_;
    std::size_t page_ = 0;
    std::size_t used_ = 0;
};

}  // namespace lunge::inline sim
