#include "host.hpp"

#include <atomic>

#include "call.hpp"
#include "default_floats.hpp"

namespace lunge::c {
namespace {

thread_local bool is_in_a_job = false;

// The jobs of one `parallel_for`. Nothing that they throw passes through the host's frames.
struct Jobs {
    Executor::Job job;
    void* context;
    std::size_t count;
    Call* call = Call::current();
    std::atomic<std::size_t> ended = 0;
    std::atomic<bool> has_thrown = false;
    std::exception_ptr thrown{};

    static void run(void* all, std::size_t index) noexcept {
        Jobs& jobs = *static_cast<Jobs*>(all);
        if (index >= jobs.count) return;
        const DefaultFloats floats;
        const Call::Scope scope(jobs.call);
        const bool was_in_a_job = std::exchange(is_in_a_job, true);
        try {
            jobs.job(jobs.context, index);
        } catch (...) {
            if (!jobs.has_thrown.exchange(true)) jobs.thrown = std::current_exception();
        }
        is_in_a_job = was_in_a_job;
        ++jobs.ended;
    }
};

}  // namespace

Host::Host(const LungeHost& given) : given_(given) {
    constexpr std::size_t most_threads = 1024;
    if (given.parallel_for != nullptr && (given.threads == 0 || given.threads > most_threads))
        misuse("with a 'parallel_for', 'threads' must be from 1 to 1024");
    if (given.parallel_for == nullptr && given.threads > 1)
        misuse("'threads' needs a 'parallel_for', since Lunge starts no threads of its own");
}

Result<std::string> Host::read(const std::filesystem::path& path) const {
    const std::u8string text = path.generic_u8string();
    const void* bytes = nullptr;
    std::size_t length = 0;
    if (given_.read_file(given_.context, reinterpret_cast<const char*>(text.c_str()), &bytes, &length) == 0)
        return Error{"there is no such file"};
    if (length == 0) return std::string();
    if (bytes == nullptr) return Error{"'read_file' gave a length, but no bytes"};
    return std::string(static_cast<const char*>(bytes), length);
}

void Host::parallel_for(std::size_t count, Job job, void* job_context) {
    Jobs jobs{job, job_context, count};
    // A simple thread pool would wait for itself, were it given more work by one of its own jobs.
    if (!is_in_a_job) given_.parallel_for(given_.context, count, Jobs::run, &jobs);
    for (std::size_t index = 0; is_in_a_job && index < count; ++index) Jobs::run(&jobs, index);
    if (jobs.has_thrown) std::rethrow_exception(jobs.thrown);
    if (jobs.ended != count)
        misuse("'parallel_for' returned after " + std::to_string(jobs.ended) + " jobs of " + std::to_string(count) +
               ", so destroy the object that was in use");
}

}  // namespace lunge::c
