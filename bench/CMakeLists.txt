find_package(benchmark REQUIRED)
lunge_find_bullet()

add_library(lunge_roamers STATIC roamers.cpp)
lunge_own_target(lunge_roamers)
target_link_libraries(lunge_roamers PUBLIC lunge::lunge)

add_executable(lunge_bench roamer_bench.cpp bullet_roamers.cpp)
lunge_own_target(lunge_bench)
set_target_properties(lunge_bench PROPERTIES UNITY_BUILD OFF)
target_link_libraries(lunge_bench PRIVATE lunge_roamers benchmark::benchmark PkgConfig::lunge_bullet)

foreach(subject snapshot chase)
    add_executable(lunge_${subject}_bench ${subject}_bench.cpp)
    lunge_own_target(lunge_${subject}_bench)
    target_link_libraries(lunge_${subject}_bench PRIVATE lunge::lunge benchmark::benchmark)
endforeach()

add_executable(lunge_audit audit.cpp "${PROJECT_SOURCE_DIR}/tests/support/oracle.cpp")
lunge_own_target(lunge_audit)
target_include_directories(lunge_audit PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(lunge_audit PRIVATE lunge_roamers)

add_executable(lunge_link_audit link_audit.cpp)
lunge_own_target(lunge_link_audit)
target_include_directories(lunge_link_audit PRIVATE "${PROJECT_SOURCE_DIR}/tests" "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(lunge_link_audit PRIVATE lunge::lunge)

find_package(embree 3 QUIET)
if(embree_FOUND)
    add_executable(lunge_ray_bench ray_bench.cpp)
    lunge_own_target(lunge_ray_bench)
    target_link_libraries(lunge_ray_bench PRIVATE lunge_roamers benchmark::benchmark embree)
endif()

# It takes its threads from the program.
find_package(Recast REQUIRED)
find_library(LUNGE_DETOUR_CROWD DetourCrowd)
if(TARGET lunge_app AND LUNGE_DETOUR_CROWD)
    add_executable(lunge_horde_bench horde_bench.cpp horde.cpp detour_crowd.cpp)
    lunge_own_target(lunge_horde_bench)
    target_include_directories(lunge_horde_bench PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/app")
    target_link_libraries(lunge_horde_bench PRIVATE lunge::app "${LUNGE_DETOUR_CROWD}" Recast::Detour)
endif()

# It runs the program, and asks the system what that cost.
if(UNIX AND TARGET lunge)
    add_executable(lunge_level_bench level_bench.cpp)
    lunge_own_target(lunge_level_bench)
    target_include_directories(lunge_level_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_compile_definitions(lunge_level_bench PRIVATE LUNGE_PROGRAM="$<TARGET_FILE:lunge>")
    target_link_libraries(lunge_level_bench PRIVATE lunge::collide)
    add_dependencies(lunge_level_bench lunge)
endif()
