#include <iomanip>
#include <iostream>

#include "cli/commands.hpp"
#include "host/data_files.hpp"
#include "host/failure.hpp"
#include "host/outputs.hpp"
#include "starters.hpp"

namespace lunge::app {

void write_starter(const NewOptions& options) {
    const std::filesystem::path folder = path_from(options.folder);
    const std::filesystem::path scene = folder / folder_scene;
    std::error_code failure;
    if (std::filesystem::exists(std::filesystem::symlink_status(scene, failure)))
        throw Failure(scene.string() + ": it is already there, so nothing was written");
    std::filesystem::create_directories(folder, failure);
    if (failure) throw Failure(options.folder + ": the folder cannot be made: " + failure.message());
    fail_on(write_whole_file(scene, options.is_2d ? starter_2d : starter_3d));
    std::cout << "Wrote " << scene.string() << ". Play it with this, and edit it while you do:\n\n    lunge play "
              << std::quoted(scene.generic_string()) << '\n';
}

}  // namespace lunge::app
