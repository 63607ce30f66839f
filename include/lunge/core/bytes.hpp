#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <vector>

// The encoding of everything that Lunge stores: little-endian values, lists that begin with their count, and records
// that begin with their size. A record only ever grows at its end, so a reader skips what it does not know and gives
// defaults to what is missing.

namespace lunge {

using ByteSpan = std::span<const std::byte>;

/// For a list whose only limit is the size of its block.
inline constexpr std::size_t any_count = UINT32_MAX;

template <class T>
ByteSpan bytes_of(const T& value) {
    static_assert(std::is_trivially_copyable_v<T>);
    return std::as_bytes(std::span(&value, 1));
}

class ByteWriter {
public:
    void raw(ByteSpan bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

    /// For numbers, and structs that will never gain a field.
    template <class... T>
    void put(const T&... values) {
        (raw(bytes_of(values)), ...);
    }

    void count(std::size_t count) { put(static_cast<std::uint32_t>(count)); }

    void block(ByteSpan bytes) {
        count(bytes.size());
        raw(bytes);
    }
    void text(std::string_view text) { block(std::as_bytes(std::span(text))); }

    /// A struct that may gain fields.
    template <class T>
    void growing(const T& value) {
        block(bytes_of(value));
    }

    /// Makes one record of all that `write` writes.
    template <class Write>
    void record(Write write) {
        const std::size_t start = bytes_.size();
        count(0);
        write();
        const auto size = static_cast<std::uint32_t>(bytes_.size() - start - sizeof(std::uint32_t));
        std::memcpy(&bytes_[start], &size, sizeof size);
    }

    /// A record for each item.
    template <class Items, class Write>
    void list(const Items& items, Write write) {
        count(static_cast<std::size_t>(std::distance(items.begin(), items.end())));
        for (const auto& item : items) record([&] { write(item); });
    }

    /// Structs that may gain fields, with their size given once.
    template <class Items>
    void array(const Items& items) {
        count(sizeof(items[0]));
        block(std::as_bytes(std::span(items)));
    }

    [[nodiscard]] ByteSpan bytes() const { return bytes_; }
    [[nodiscard]] std::vector<std::byte> take() { return std::move(bytes_); }
    void clear() { bytes_.clear(); }

private:
    std::vector<std::byte> bytes_;
};

/// Lays stored bytes over a struct that holds its defaults.
inline void overlay(ByteSpan stored, std::span<std::byte> into) {
    std::copy_n(stored.begin(), (std::min)(stored.size(), into.size()), into.begin());
}

inline std::string text_of(ByteSpan bytes) {
    std::string text(bytes.size(), '\0');
    overlay(bytes, std::as_writable_bytes(std::span(text)));
    return text;
}

/// Reads bytes that cannot be trusted. After its first fault it gives only defaults and empty lists, so a caller
/// need look at `fault` only once, at the end.
class ByteReader {
public:
    /// The first fault of this reader, or of one for a record in it, goes to `fault`.
    ByteReader(ByteSpan bytes, std::string& fault) : rest_(bytes), fault_(&fault) {}

    [[nodiscard]] bool failed() const { return !fault_->empty(); }
    [[nodiscard]] bool done() const { return rest_.empty() || failed(); }

    void fail(std::string cause) {
        if (!failed()) *fault_ = std::move(cause);
    }
    /// Returns whether all is still well.
    bool require(bool condition, const char* cause) {
        if (!condition) fail(cause);
        return !failed();
    }

    ByteSpan raw(std::size_t size) {
        if (!require(size <= rest_.size(), "a size runs past the end of its block")) return {};
        const ByteSpan bytes = rest_.first(size);
        rest_ = rest_.subspan(size);
        return bytes;
    }

    /// Those past the end of the record keep the values that they have.
    template <class... T>
    void get(T&... values) {
        (get_one(values), ...);
    }
    template <class T>
    T next() {
        T value{};
        get(value);
        return value;
    }

    ByteSpan block() { return raw(next<std::uint32_t>()); }
    std::string text() { return text_of(block()); }

    template <class T>
    void growing(T& value) {
        overlay(block(), std::as_writable_bytes(std::span(&value, 1)));
    }

    ByteReader record() { return {block(), *fault_}; }

    /// Calls `read` with a reader for each record, if there are no more than `most`.
    template <class Read>
    void list(std::size_t most, Read read) {
        const auto count = next<std::uint32_t>();
        if (count > most) fail("a list of " + std::to_string(count) + " is over its limit of " + std::to_string(most));
        require(count <= rest_.size() / sizeof count, "a count runs past the end of its block");
        for (std::uint32_t index = 0; index < count && !failed(); ++index) {
            ByteReader item = record();
            read(item);
        }
    }

    /// Calls `read` with the stored bytes of each struct of an array.
    template <class Read>
    void each_struct(Read read) {
        const auto size = next<std::uint32_t>();
        ByteSpan bytes = block();
        if (bytes.empty() || !require(size >= 4 && bytes.size() % size == 0, "an array has a broken size")) return;
        for (; !bytes.empty() && !failed(); bytes = bytes.subspan(size)) read(bytes.first(size));
    }

    template <class T>
    void array(std::vector<T>& items) {
        items.clear();
        each_struct(
            [&](ByteSpan bytes) { overlay(bytes, std::as_writable_bytes(std::span(&items.emplace_back(), 1))); });
    }

private:
    template <class T>
    void get_one(T& value) {
        static_assert(std::is_trivially_copyable_v<T> && !std::is_same_v<T, bool>);
        if (!rest_.empty()) overlay(raw(sizeof value), std::as_writable_bytes(std::span(&value, 1)));
    }

    ByteSpan rest_;
    std::string* fault_;
};

}  // namespace lunge
