#pragma once

#include "host.hpp"
#include "lunge/sim/self.hpp"

// A part whose hooks are the host's functions. To the rest of the library it is a part like any other.

namespace lunge::c {

struct HostPartType : PartType {
    LungePartDef def{};
    std::vector<Field> own_fields;
    HostContext context;
};

struct HostTuning {
    std::shared_ptr<const HostPartType> type;
    std::vector<std::byte> bytes;  ///< The host's struct.
};

bool is_of_the_host(const PartType& type);

/// Checks the host's fields against the size of its tuning.
std::vector<Field> host_fields(const LungeField* fields, std::size_t size, std::size_t count, std::size_t tuning_size);

/// While it lives, a `LungeSelf` names this actor on this thread.
class RunningHook {
public:
    RunningHook(Self& of, const PartType& in, const char* hook, bool can_change);
    RunningHook(const RunningHook&) = delete;
    RunningHook& operator=(const RunningHook&) = delete;
    ~RunningHook();

    /// Null outside any hook.
    static RunningHook* innermost();

    /// Fails the call that the host made, which goes on to its end.
    void fail(std::string_view cause) const noexcept;

    Self& self;
    const LungeSelf id;
    const bool may_change;
    const PartType& part;

private:
    const char* hook_;
    RunningHook* outer_;
};

}  // namespace lunge::c
