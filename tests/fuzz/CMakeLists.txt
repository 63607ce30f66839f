# A project of its own, which scripts/fuzz builds with clang.
cmake_minimum_required(VERSION 3.25)
project(lunge_fuzz LANGUAGES CXX)
cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")

add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS
    -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
set(LUNGE_BUILD_C ON CACHE BOOL "")
add_subdirectory("${root}" lunge)
# Counting branches in the inner loops of geometry costs most of the time, and guides nothing.
foreach(module core collide)
    target_compile_options(lunge_${module} PRIVATE -fno-sanitize=fuzzer-no-link)
endforeach()

foreach(type save recording)
    add_executable(fuzz_${type} fuzzer.cpp)
    target_include_directories(fuzz_${type} PRIVATE "${root}/src" "${root}/tests")
    target_compile_definitions(fuzz_${type} PRIVATE LUNGE_FUZZ_TYPE=${type} LUNGE_SOURCE_DIR="${root}")
    target_link_libraries(fuzz_${type} PRIVATE lunge::lunge -fsanitize=fuzzer,address,undefined)
endforeach()

add_executable(fuzz_c c_fuzzer.cpp)
target_include_directories(fuzz_c PRIVATE "${root}/tests")
target_compile_features(fuzz_c PRIVATE cxx_std_20)
target_link_libraries(fuzz_c PRIVATE lunge::c -fsanitize=fuzzer,address,undefined)

add_executable(fuzz_json json_fuzzer.cpp "${root}/app/host/scene_note.cpp" "${root}/app/host/settings.cpp")
target_include_directories(fuzz_json PRIVATE "${root}/src" "${root}/app")
target_compile_definitions(fuzz_json PRIVATE LUNGE_SOURCE_DIR="${root}")
target_link_libraries(fuzz_json PRIVATE lunge::lunge -fsanitize=fuzzer,address,undefined)

find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
add_library(fuzz_support STATIC ../support/play.cpp ../support/gltf_sample.cpp)
target_include_directories(fuzz_support PUBLIC "${root}/tests")
target_link_libraries(fuzz_support PUBLIC lunge::lunge draco::draco meshoptimizer::meshoptimizer)
foreach(type figure gltf ldtk map obj tmx toml)
    add_executable(fuzz_${type} level_fuzzer.cpp)
    target_compile_definitions(fuzz_${type} PRIVATE LUNGE_FUZZ_EXTENSION=".${type}" LUNGE_SOURCE_DIR="${root}")
    target_link_libraries(fuzz_${type} PRIVATE fuzz_support -fsanitize=fuzzer,address,undefined)
endforeach()
