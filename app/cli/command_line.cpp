#include "cli/command_line.hpp"

#include <SDL.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <filesystem>
#include <iostream>

#include "cli/commands.hpp"

namespace lunge::app {
namespace {

constexpr int bad_input = 2;

// CLI11's own ranges let NaN through, and wrap a negative seed round.
template <class Number>
CLI::Validator within(Number low, Number high, const std::string& wanted) {
    const auto check = [=](const std::string& text) {
        Number value{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        const bool good = error == std::errc{} && end == text.data() + text.size() && value >= low && value <= high;
        return good ? std::string{} : "'" + text + "' is not " + wanted;
    };
    return {check, ""};
}

bool ends_in(const std::string& path, const char* extension) {
    return SDL_strcasecmp(std::filesystem::path(path).extension().string().c_str(), extension) == 0;
}

void add_what(CLI::App& command, std::string& what) {
    command.add_option("WHAT", what, "A built-in game (echo), a scene (.toml) or a level (.obj)")->required();
}

void add_seconds(CLI::App& command, double& seconds, const std::string& meaning) {
    command.add_option("--seconds", seconds, meaning)
        ->check(within(0.0, 1e7, "a number of seconds from 0 to 1e7"))
        ->capture_default_str();
}

void add_sim(CLI::App& program, SimOptions& options) {
    CLI::App& command = *program.add_subcommand("sim", "Run without a window, and print the result as JSON");
    add_what(command, options.what);
    add_seconds(command, options.seconds, "How long to run");
    command.add_option("--seed", options.seed, "In place of the scene's seed")
        ->check(within<std::uint64_t>(0, UINT64_MAX, "a whole number, 0 or more"));
    command.add_option("--threads", options.threads, "Any number gives the same result")
        ->check(within(1, 256, "a whole number from 1 to 256"))
        ->capture_default_str();
    command.add_option("--trace", options.trace, "Write a line of JSON for each tick")
        ->type_name("FILE")
        ->check([](const std::string& path) {
            return ends_in(path, ".toml") || ends_in(path, ".obj") ? "'" + path + "' would overwrite a scene or a level"
                                                                   : "";
        });
    command.callback([&options] { sim(options); });
}

void add_shot(CLI::App& program, ShotOptions& options) {
    CLI::App& command = *program.add_subcommand("shot", "Draw one frame as a PNG; needs no display");
    add_what(command, options.what);
    add_seconds(command, options.seconds, "The moment to draw");
    command.add_option("--out", options.out, "The picture to write")
        ->required()
        ->type_name("FILE.png")
        ->check(
            [](const std::string& path) { return ends_in(path, ".png") ? "" : "'" + path + "' does not end in .png"; });
    const CLI::Validator pixels = within(16, 8192, "a whole number from 16 to 8192");
    command.add_option("--width", options.width, "In pixels")->check(pixels)->capture_default_str();
    command.add_option("--height", options.height, "In pixels")->check(pixels)->capture_default_str();
    command.callback([&options] { shot(options); });
}

void add_info(CLI::App& program, InfoOptions& options) {
    CLI::App& command = *program.add_subcommand("info", "Say what was read, and what was left out");
    add_what(command, options.what);
    command.add_flag("--json", options.json, "Print it as JSON");
    command.callback([&options] { info(options); });
}

int dispatch(int argc, const char* const* argv) {
    CLI::App program("Plays, tests and inspects games made with Lunge. With no command, opens the menu of games.",
                     "lunge");
    program.set_version_flag("--version", "lunge " LUNGE_VERSION);
    program.require_subcommand(0, 1);

    std::string to_play;
    CLI::App& play_command = *program.add_subcommand("play", "Play in a window");
    add_what(play_command, to_play);
    play_command.callback([&to_play] { play(to_play); });
    SimOptions sim_options;
    add_sim(program, sim_options);
    ShotOptions shot_options;
    add_shot(program, shot_options);
    InfoOptions info_options;
    add_info(program, info_options);
    program.add_subcommand("tuning", "Print every tuning key, with its default and its meaning")->callback(tuning);

    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (program.get_subcommands().empty() && argc > 1 && argv[1][0] != '-') {
            std::cerr << "lunge: '" << argv[1] << "' is not a command\n\n" << program.help();
            return bad_input;
        }
        return program.exit(error) == 0 ? 0 : bad_input;
    }
    if (program.get_subcommands().empty()) choose_and_play();
    if (!std::cout.flush()) throw std::runtime_error("standard output cannot be written");
    return 0;
}

}  // namespace

int run(int argc, const char* const* argv) {
    try {
        return dispatch(argc, argv);
    } catch (const std::bad_alloc&) {
        std::cerr << "lunge: there is not enough memory\n";
    } catch (const std::exception& failure) {
        std::cerr << "lunge: " << failure.what() << '\n';
    }
    return bad_input;
}

}  // namespace lunge::app
