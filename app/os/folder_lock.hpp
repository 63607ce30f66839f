#pragma once

#include <filesystem>

namespace lunge::app {

/// Keeps other programs from the settings, between a read and the write that is based on it.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
#ifdef _WIN32
    void* mutex_;
#else
    int descriptor_;
#endif
};

}  // namespace lunge::app
