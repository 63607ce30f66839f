#pragma once

#include <cstring>
#include <span>
#include <vector>

#include "call.hpp"

// Reads and writes the host's structs, which are shorter than ours if it was built with an older header.

namespace lunge::c {

/// Specialise it for a struct that has grown, with the size that the struct was first released with.
template <class T>
inline constexpr std::size_t oldest_size = sizeof(T);

/// Specialise it for a struct whose defaults are not all zeros.
template <class T>
inline constexpr T defaults_of{};

[[noreturn]] inline void refuse_size(const char* parameter, std::size_t size, std::size_t own) {
    misuse(std::string("the size of '") + parameter + "' is given as " + std::to_string(size) + ", but its sizeof is " +
           std::to_string(own) + (size > own ? " in this library, which may be older than your lunge.h" : ""));
}

template <class T>
void check_size(std::size_t size, const char* parameter) {
    if (size < oldest_size<T> || size > sizeof(T) || size % 4 != 0) refuse_size(parameter, size, sizeof(T));
}

/// One of an array. The fields that the host's struct lacks have their defaults.
template <class T>
T read_struct(const T* given, std::size_t size, const char* parameter, std::size_t index = 0) {
    required(given, parameter);
    check_size<T>(size, parameter);
    T whole = defaults_of<T>;
    std::memcpy(&whole, reinterpret_cast<const std::byte*>(given) + index * size, size);
    return whole;
}

/// A struct for a result. It is checked when it is made, which is before the work.
template <class T>
class Out {
public:
    Out(T* place, std::size_t size, const char* parameter) : place_(&required(place, parameter)), size_(size) {
        check_size<T>(size, parameter);
    }

    void set(const T& value, std::size_t index = 0) const {
        std::memcpy(reinterpret_cast<std::byte*>(place_) + index * size_, &value, size_);
    }

private:
    T* place_;
    std::size_t size_;
};

/// The same for an array of the library's own.
template <class T>
class ArrayOut {
public:
    ArrayOut(const T** items, std::size_t size, std::size_t* count, const char* parameter)
        : items_(required(items, parameter)), count_(required(count, "count")), size_(size) {
        check_size<T>(size, parameter);
    }

    /// It packs them as the host's structs lie, so they are of no more use here.
    void give(std::vector<T>& items) const {
        for (std::size_t index = 1; size_ < sizeof(T) && index < items.size(); ++index)
            std::memmove(reinterpret_cast<std::byte*>(items.data()) + index * size_, &items[index], size_);
        items_ = items.data();
        count_ = items.size();
    }

private:
    const T*& items_;
    std::size_t& count_;
    std::size_t size_;
};

template <class T>
LungeStatus write_defaults(const char* function, T* place, std::size_t size, const char* parameter) {
    return guarded(function, [&] { Out(place, size, parameter).set(defaults_of<T>); });
}

}  // namespace lunge::c
