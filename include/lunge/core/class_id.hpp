#pragma once

#include "lunge/core/name.hpp"

// Outside any namespace, since GCC would leave that namespace out of the class's name.
template <class T>
constexpr const char* lunge_signature_with() {
#if defined(_MSC_VER)
    return __FUNCSIG__;
#else
    return __PRETTY_FUNCTION__;
#endif
}

namespace lunge {

namespace detail {

template <class T>
constexpr std::string_view class_name() {
    constexpr std::string_view sample_type = "double";
    const std::string_view sample = lunge_signature_with<double>();
    const std::string_view own = lunge_signature_with<T>();
    return own.substr(sample.rfind(sample_type), own.size() - sample.size() + sample_type.size());
}

}  // namespace detail

/// Tells apart two classes that have the same `name`, with no RTTI and across shared libraries. So a part of yours
/// can take the name of a built-in one, and is never mistaken for it. It is not stored.
template <class T>
inline constexpr std::uint32_t class_id_of = Name(detail::class_name<T>()).id() ^ T::name.id();

}  // namespace lunge
