#pragma once

#include <cstdint>
#include <new>
#include <optional>
#include <span>

#include "lunge/core/plain.hpp"
#include "lunge/sim/hook_checks.hpp"
#include "lunge/sim/level_edit.hpp"

namespace lunge {

namespace detail {

template <class T>
concept UpgradesWithOwner = requires(std::span<const std::byte> stored, const typename T::Owner& owner) {
    T::upgrade(1U, stored, owner);
};

}  // namespace detail

/// A `Kept`, `Active` or `Row` struct is saved as its bytes. To keep old saves working, add fields only at its end:
/// those that a save lacks get their defaults. All of this is optional:
///
///     bool is_valid() const;                        false refuses a save: check every index and count here
///     static constexpr std::uint32_t version;       1 unless given; raise it for any other change
///     static std::optional<T> upgrade(std::uint32_t version, std::span<const std::byte> stored);
///     using Owner = Part;                           then `upgrade` also gets that part's tuning, after the bytes
///     bool follow_edit(const LevelEdit&);           on loading into an edited level: renumber each `ColliderId` here.
///                                                   false ends a state, drops a row, or starts `Kept` data again
///
/// `DataType` is those with the struct erased. It is made for you.
struct DataType {
    std::size_t size = 0;  ///< 0 when there is no such struct.
    std::size_t alignment = 1;
    std::uint32_t version = 1;
    void (*start)(std::byte* data) = nullptr;
    bool (*is_valid)(const std::byte* data) = nullptr;
    bool (*upgrade)(std::byte* data, std::uint32_t version, std::span<const std::byte> stored,
                    const void* owner) = nullptr;
    bool (*follow_edit)(std::byte* data, const LevelEdit& edit) = nullptr;

    template <class T>
    static constexpr DataType of() {
        static_assert(Plain<T>, "Kept, Active and Row must have no pointers or padding: use Flag in place of bool");
        detail::check_data_hooks<T>();
        DataType type{sizeof(T), alignof(T)};
        type.start = [](std::byte* data) { new (data) T{}; };
        if constexpr (requires { T::version; }) type.version = T::version;
        if constexpr (requires { &T::is_valid; }) {
            type.is_valid = [](const std::byte* data) {
                return std::launder(reinterpret_cast<const T*>(data))->is_valid();
            };
        }
        if constexpr (requires { &T::upgrade; }) {
            type.upgrade = [](std::byte* data, std::uint32_t from, std::span<const std::byte> stored,
                              [[maybe_unused]] const void* owner) {
                std::optional<T> upgraded;
                if constexpr (detail::UpgradesWithOwner<T>) {
                    upgraded = T::upgrade(from, stored, *static_cast<const typename T::Owner*>(owner));
                } else {
                    upgraded = T::upgrade(from, stored);
                }
                if (upgraded) new (data) T(*upgraded);
                return upgraded.has_value();
            };
        }
        if constexpr (requires { &T::follow_edit; }) {
            type.follow_edit = [](std::byte* data, const LevelEdit& edit) {
                return std::launder(reinterpret_cast<T*>(data))->follow_edit(edit);
            };
        }
        return type;
    }
};

}  // namespace lunge
