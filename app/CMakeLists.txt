find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 REQUIRED)
find_package(TBB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
find_file(LUNGE_FONT NAMES Play-Regular.ttf segoeui.ttf Arial.ttf REQUIRED
    PATHS /usr/share/fonts/truetype/play "$ENV{WINDIR}/Fonts" /System/Library/Fonts/Supplemental
    DOC "The TrueType font of the menus and the HUD")

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp draw/*.cpp host/*.cpp play/*.cpp)
add_library(lunge_app STATIC ${sources})
lunge_own_target(lunge_app)
target_include_directories(lunge_app PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(lunge_app PUBLIC SDL_MAIN_HANDLED)
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS LUNGE_VERSION="${PROJECT_VERSION}")
target_link_libraries(lunge_app
    PUBLIC lunge::lunge SDL2::SDL2 PkgConfig::epoxy PkgConfig::stb
    PRIVATE CLI11::CLI11 fmt::fmt glm::glm nlohmann_json::nlohmann_json TBB::tbb)

add_executable(lunge main.cpp)
lunge_own_target(lunge)
target_link_libraries(lunge PRIVATE lunge_app)

# The program looks for its data in ../share/lunge, so it runs from any folder.
set(data "${PROJECT_BINARY_DIR}/share/lunge")
configure_file("${LUNGE_FONT}" "${data}/font.ttf" COPYONLY)
foreach(folder "${PROJECT_SOURCE_DIR}/games" "${CMAKE_CURRENT_SOURCE_DIR}/shaders")
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
    foreach(file IN LISTS files)
        configure_file("${folder}/${file}" "${data}/${name}/${file}" COPYONLY)
    endforeach()
endforeach()
