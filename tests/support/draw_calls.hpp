#pragma once

#include <epoxy/gl.h>

#include <type_traits>

namespace lunge::test {

/// What has been asked of OpenGL.
struct DrawCalls {
    int draws = 0;
    int others = 0;  ///< Clears, copies between framebuffers, and makings of mipmaps.
};

/// While it lasts, it stands in for one of the pointers through which libepoxy makes all calls, and counts them.
template <auto& pointer, class Function = std::remove_reference_t<decltype(pointer)>>
class CallCounter;

template <auto& pointer, class... Arguments>
class CallCounter<pointer, void(GLAPIENTRY*)(Arguments...)> {
public:
    explicit CallCounter(int& count) {
        total = &count;
        stand_in();
    }
    CallCounter(const CallCounter&) = delete;
    CallCounter& operator=(const CallCounter&) = delete;
    ~CallCounter() { pointer = real; }

private:
    static void stand_in() {
        real = pointer;
        pointer = &counted;
    }

    static void GLAPIENTRY counted(Arguments... arguments) {
        ++*total;
        // The first call finds the driver's function, puts that in the pointer, and calls through it.
        pointer = real;
        pointer(arguments...);
        stand_in();
    }

    static inline int* total = nullptr;
    static inline void(GLAPIENTRY* real)(Arguments...) = nullptr;
};

template <class Work>
DrawCalls draw_calls_of(Work work) {
    DrawCalls calls;
    const CallCounter<glDrawArrays> arrays(calls.draws);
    const CallCounter<glDrawArraysInstanced> instanced_arrays(calls.draws);
    const CallCounter<glDrawElements> elements(calls.draws);
    const CallCounter<glDrawElementsInstanced> instanced_elements(calls.draws);
    const CallCounter<glClear> clears(calls.others);
    const CallCounter<glBlitFramebuffer> copies(calls.others);
    const CallCounter<glGenerateMipmap> mipmaps(calls.others);
    work();
    return calls;
}

}  // namespace lunge::test
