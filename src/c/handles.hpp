#pragma once

#include <memory>

#include "call.hpp"

// The objects that a host knows by id. The table of them holds no part of any game's state.

namespace lunge::c {

/// An id says which sort it is, so one that is given for another is told from one that is stale.
enum class Sort : std::uint64_t { setup, scene, world, snapshot, motor };

struct Object {
    Object() = default;
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    virtual ~Object() = default;

    int readers = 0;
    bool has_writer = false;
};

/// It fails if a hook has, since the object is then not what the host meant.
std::uint64_t add_object(Sort sort, std::unique_ptr<Object> object);
std::unique_ptr<Object> take_object(Sort sort, std::uint64_t id);

Object& claim_object(Sort sort, std::uint64_t id, bool writes);
void release_object(Object& object, bool writes);

/// The use of an object for one call. Any number of claims may be const, or else one.
template <class T>
class Claim {
public:
    explicit Claim(typename T::Id handle) : object_(claim_object(T::sort, handle.id, !std::is_const_v<T>)) {}
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() { release_object(object_, !std::is_const_v<T>); }

    T& operator*() const { return static_cast<T&>(object_); }
    T* operator->() const { return &**this; }

private:
    Object& object_;
};

template <class T>
typename T::Id add(std::unique_ptr<T> object) {
    return {add_object(T::sort, std::move(object))};
}

template <class T>
std::unique_ptr<T> take(typename T::Id handle) {
    return std::unique_ptr<T>(static_cast<T*>(take_object(T::sort, handle.id).release()));
}

/// Runs the body of a function of the API on its object.
template <class T, class Work>
LungeStatus with(const char* function, typename T::Id handle, Work work) noexcept {
    return guarded(function, [&] { work(*Claim<T>(handle)); });
}

}  // namespace lunge::c
