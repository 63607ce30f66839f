#include "os/console.hpp"

#ifdef _WIN32
#include <windows.h>

#include <iostream>
#endif

namespace lunge::app {

#ifdef _WIN32

Console::Console() : code_page_before_(GetConsoleOutputCP()) {
    SetConsoleOutputCP(CP_UTF8);
}

Console::~Console() {
    std::cout.flush();
    SetConsoleOutputCP(code_page_before_);
}

void Console::hold_if_own() {
    DWORD ignored = 0;
    if (GetConsoleProcessList(&ignored, 1) != 1 || GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &ignored) == 0)
        return;
    std::cerr << "\nPress Enter to close this window.";
    std::cin.get();
}

#else

Console::Console() = default;
Console::~Console() = default;
void Console::hold_if_own() {}

#endif

}  // namespace lunge::app
