#include "call.hpp"

#include <algorithm>
#include <array>

namespace lunge::c {
namespace {

// Neither has a destructor, which some hosts would run after they have unloaded the library.
thread_local Call* current_call = nullptr;
thread_local std::array<char, 8192> last_error{};

LungeStatus report_text(LungeStatus status, std::string_view text) {
    std::size_t length = std::min(text.size(), last_error.size() - 1);
    const auto is_within_a_letter = [text](std::size_t at) {
        return (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U;
    };
    while (length > 0 && length < text.size() && is_within_a_letter(length)) --length;
    *std::copy_n(text.begin(), length, last_error.begin()) = '\0';
    return status;
}

}  // namespace

std::string_view required_text(const char* text, const char* parameter) {
    return &required(text, parameter);
}

Call::Scope::Scope(Call* call) : outer_(std::exchange(current_call, call)) {}

Call::Scope::~Scope() {
    current_call = outer_;
}

Call* Call::current() {
    return current_call;
}

void Call::keep(Failure failure) {
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::move(failure);
}

void Call::throw_what_was_kept() {
    if (failure_) throw Failure(*failure_);
}

std::optional<Failure> failure_of(const char* function, FunctionRef<void()> work) {
    try {
        work();
        return std::nullopt;
    } catch (Failure& failure) {
        if (failure.status == LUNGE_MISUSE) failure.message.insert(0, std::string(function) + ": ");
        return std::move(failure);
    } catch (const std::bad_alloc&) {
        return Failure{LUNGE_OUT_OF_MEMORY, "out of memory"};
    } catch (const std::exception& exception) {
        return Failure{LUNGE_REFUSED, std::string(function) + ": " + exception.what()};
    }
}

LungeStatus report(const Failure& failure) noexcept {
    return report_text(failure.status, failure.message);
}

LungeStatus guarded(const char* function, FunctionRef<void()> work) noexcept {
    try {
        Call call;
        const Call::Scope scope(&call);
        const std::optional<Failure> own = failure_of(function, work);
        // A hook's failure is the cause of whatever followed it.
        call.throw_what_was_kept();
        return own ? report(*own) : LUNGE_OK;
    } catch (const Failure& failure) {
        return report(failure);
    } catch (const std::bad_alloc&) {
        return report_text(LUNGE_OUT_OF_MEMORY, "out of memory");
    } catch (...) {
        return report_text(LUNGE_HOOK_FAILED, "a callback threw an exception, which it must not");
    }
}

}  // namespace lunge::c

uint32_t lunge_api_version() {
    return LUNGE_API_VERSION;
}

const char* lunge_error() {
    return lunge::c::last_error.data();
}
