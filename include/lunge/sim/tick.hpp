#pragma once

#include "lunge/sim/context.hpp"

namespace lunge {

/// The world, as a system sees it.
class Tick : public Context {
public:
    Tick(World::Data& world, Lane& lane, std::vector<std::byte>& rows);

    /// All that has been queued in this tick before the system ran.
    [[nodiscard]] std::span<const Effect> effects() const;

    /// The system's own array. Adding to it ends the life of this span.
    template <class T>
    [[nodiscard]] std::span<typename T::Row> rows(const T& /*system*/) {
        return {reinterpret_cast<typename T::Row*>(rows_->data()), rows_->size() / sizeof(typename T::Row)};
    }

    template <class T>
    void add_row(const T& /*system*/, const typename T::Row& row) {
        rows_->resize(rows_->size() + sizeof row);
        std::memcpy(&(*rows_)[rows_->size() - sizeof row], &row, sizeof row);
    }

    /// Calls `update` with each row in order, and drops those for which it returns false.
    template <class T, class Update>
    void update_rows(const T& system, Update update) {
        const std::span<typename T::Row> all = rows(system);
        std::size_t count = 0;
        for (typename T::Row& row : all) {
            if (update(row)) all[count++] = row;
        }
        rows_->resize(count * sizeof(typename T::Row));
    }

private:
    std::vector<std::byte>* rows_;
};

}  // namespace lunge
