// The program, with a virtual gamepad that is worked by words on standard input:
// plug, unplug, tap BUTTON, down BUTTON, up BUTTON, tilt AXIS PERCENT, and wait MILLISECONDS.

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <iostream>
#include <thread>

#include "lunge/app/run.hpp"

namespace {

class VirtualPad {
public:
    void obey(const std::string& word) {
        if (word == "plug") {
            index_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                               SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
            stick_ = SDL_JoystickOpen(index_);
            for (const char* trigger : {"lefttrigger", "righttrigger"}) tilt(trigger, -100);
            while (SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(stick_)) == nullptr) SDL_Delay(2);
            SDL_Delay(500);
            return;
        }
        if (word == "unplug") return void(SDL_JoystickDetachVirtual(index_));
        std::string what;
        std::cin >> what;
        if (word == "wait") SDL_Delay(static_cast<Uint32>(std::stoi(what)));
        if (word == "tap" || word == "down") press(what, true);
        if (word == "tap" || word == "up") press(what, false);
        if (int percent = 0; word == "tilt" && std::cin >> percent) tilt(what, percent);
    }

private:
    // A pad is polled once a frame, so each change waits to be seen.
    void press(const std::string& name, bool down) {
        const int button = SDL_GameControllerGetButtonFromString(name.c_str());
        SDL_JoystickSetVirtualButton(stick_, button, down ? 1 : 0);
        while ((SDL_JoystickGetButton(stick_, button) != 0) != down) SDL_Delay(2);
    }

    void tilt(const std::string& name, int percent) {
        SDL_JoystickSetVirtualAxis(stick_, SDL_GameControllerGetAxisFromString(name.c_str()),
                                   static_cast<Sint16>(percent * SDL_JOYSTICK_AXIS_MAX / 100));
    }

    int index_ = -1;
    SDL_Joystick* stick_ = nullptr;
};

}  // namespace

int main(int argc, char** argv) {
    std::thread([] {
        VirtualPad pad;
        for (std::string word; std::cin >> word;) pad.obey(word);
    }).detach();
    const int status = lunge::app::run(argc, argv);
    std::cout.flush();
    std::_Exit(status);  // while that thread still reads
}
