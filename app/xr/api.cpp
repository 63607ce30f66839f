#include "xr/api.hpp"

#include <openxr/openxr_reflection.h>

#include <string>

namespace lunge::app::xr {
namespace {

// xrResultToString needs an instance, which the commonest failures leave us without.
std::string name_of_result(XrResult result) {
#define LUNGE_NAME_RESULT(name, number) \
    case name:                          \
        return #name;
    switch (result) { XR_LIST_ENUM_XrResult(LUNGE_NAME_RESULT) }
#undef LUNGE_NAME_RESULT
    return "result " + std::to_string(result);
}

}  // namespace

CallError::CallError(const char* function, XrResult failed)
    : std::runtime_error(function + (" gave " + name_of_result(failed))), result(failed) {}

std::optional<TrackedPose> pose_of(const XrSpaceLocation& location) {
    constexpr XrSpaceLocationFlags valid =
        XR_SPACE_LOCATION_POSITION_VALID_BIT | XR_SPACE_LOCATION_ORIENTATION_VALID_BIT;
    if ((location.locationFlags & valid) != valid) return std::nullopt;
    return from_xr(location.pose);
}

}  // namespace lunge::app::xr
