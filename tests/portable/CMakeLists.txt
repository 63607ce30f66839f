# A project of its own, which scripts/compare-builds builds in many ways.
cmake_minimum_required(VERSION 3.25)
project(lunge_portable LANGUAGES CXX)
cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
add_subdirectory("${root}" lunge)
find_package(Threads REQUIRED)
include_directories("${root}/tests")

add_executable(brawl brawl.cpp)
target_link_libraries(brawl PRIVATE lunge::move lunge::combat Threads::Threads)
if(NOT LUNGE_MINIMAL)
    add_executable(siege siege.cpp ../support/play.cpp)
    target_link_libraries(siege PRIVATE lunge::lunge Threads::Threads)
endif()

include(../public_headers.cmake)
lunge_check_public_headers("${root}")
if(WIN32)
    # The one source with a part for Windows. Nothing links it here, since the rest of its module needs zstd.
    add_library(windows_files OBJECT "${root}/src/replay/output_file.cpp")
    target_include_directories(windows_files PRIVATE "${root}/src")
    target_link_libraries(windows_files PRIVATE lunge::core)
endif()
