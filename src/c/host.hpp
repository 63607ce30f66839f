#pragma once

#include "lunge/core/executor.hpp"
#include "lunge/io/file_system.hpp"
#include "lunge/lunge.h"

namespace lunge::c {

/// A pointer of the host's, which is handed back when the last user of it has gone.
class HostContext {
public:
    HostContext() = default;
    HostContext(const HostContext&) = delete;
    HostContext& operator=(const HostContext&) = delete;
    ~HostContext() {
        if (release_ != nullptr) release_(context_);
    }

    /// Call it once nothing more can fail.
    void adopt(void* context, LungeRelease release) {
        context_ = context;
        release_ = release;
    }

private:
    void* context_ = nullptr;
    LungeRelease release_ = nullptr;
};

/// The files and threads that a host lends.
class Host final : public FileSystem, public Executor {
public:
    explicit Host(const LungeHost& given = {});

    [[nodiscard]] bool has_files() const { return given_.read_file != nullptr; }
    [[nodiscard]] Executor* executor() { return given_.parallel_for != nullptr ? this : nullptr; }

    [[nodiscard]] Result<std::string> read(const std::filesystem::path& path) const override;
    [[nodiscard]] std::size_t width() const override { return given_.threads; }
    void parallel_for(std::size_t count, Job job, void* job_context) override;

    HostContext context;

private:
    LungeHost given_;
};

}  // namespace lunge::c
