#pragma once

#include <type_traits>

namespace lunge {

template <class Signature>
class FunctionRef;

/// A callback that is only borrowed for one call, so passing a lambda allocates nothing.
template <class Returned, class... Arguments>
class FunctionRef<Returned(Arguments...)> {
public:
    template <class Callable, class = std::enable_if_t<std::is_invocable_r_v<Returned, const Callable&, Arguments...>>>
    FunctionRef(const Callable& callable)  // NOLINT(*-explicit-*)
        : callable_(&callable), call_([](const void* erased, Arguments... arguments) -> Returned {
              return (*static_cast<const Callable*>(erased))(arguments...);
          }) {}

    Returned operator()(Arguments... arguments) const { return call_(callable_, arguments...); }

private:
    const void* callable_;
    Returned (*call_)(const void*, Arguments...);
};

}  // namespace lunge
