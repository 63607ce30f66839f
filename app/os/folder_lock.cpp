#include "os/folder_lock.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace lunge::app {

#ifdef _WIN32
// Windows cannot lock a folder, so one mutex stands for every folder of this user's.
FolderLock::FolderLock(const std::filesystem::path& /*folder*/)
    : mutex_(CreateMutexW(nullptr, FALSE, L"Local\\lunge-settings")) {
    if (mutex_ != nullptr) WaitForSingleObject(mutex_, INFINITE);
}

FolderLock::~FolderLock() {
    if (mutex_ == nullptr) return;
    ReleaseMutex(mutex_);
    CloseHandle(mutex_);
}
#else
FolderLock::FolderLock(const std::filesystem::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}
#endif

}  // namespace lunge::app
