find_package(Recast REQUIRED)
find_package(tomlplusplus REQUIRED)

lunge_module(core)
target_include_directories(lunge_core PUBLIC "${PROJECT_SOURCE_DIR}/include")
target_compile_features(lunge_core PUBLIC cxx_std_20)
# Fused multiply-adds round differently, and our inline functions are compiled in users' code too.
target_compile_options(lunge_core PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-ffp-contract=off>)

lunge_module(collide core)
lunge_module(motor collide)
lunge_module(sim motor)
lunge_module(move sim)
lunge_module(combat sim)

lunge_module(nav motor)
target_link_libraries(lunge_nav PRIVATE Recast::Recast Recast::Detour)

lunge_module(ai move combat nav)

lunge_module(io ai)
target_link_libraries(lunge_io PRIVATE tomlplusplus::tomlplusplus)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS io/builtin_kinds.toml)
file(READ io/builtin_kinds.toml builtin_kinds)
configure_file(io/builtin_kinds.hpp.in generated/builtin_kinds.hpp @ONLY)
target_include_directories(lunge_io PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

add_library(lunge_all INTERFACE)
add_library(lunge::lunge ALIAS lunge_all)
target_link_libraries(lunge_all INTERFACE lunge::io)
