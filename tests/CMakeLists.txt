find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Threads REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_executable(lunge_tests ${sources} ${support})
lunge_own_target(lunge_tests)
target_include_directories(lunge_tests PRIVATE . "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(lunge_tests PRIVATE LUNGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(lunge_tests PRIVATE lunge_app GTest::gmock rapidcheck Threads::Threads)
if(NOT MSVC)
    # The tests' own code takes far longer to optimise than to run.
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -O1)
endif()
gtest_discover_tests(lunge_tests DISCOVERY_MODE PRE_TEST)

# It replaces operator new, so it is a program of its own.
add_executable(lunge_allocation_test allocation_test.cpp support/play.cpp)
lunge_own_target(lunge_allocation_test)
target_include_directories(lunge_allocation_test PRIVATE .)
target_link_libraries(lunge_allocation_test PRIVATE lunge::lunge GTest::gtest_main)
gtest_discover_tests(lunge_allocation_test DISCOVERY_MODE PRE_TEST)

include(doc_samples.cmake)

if(UNIX)
    add_test(NAME Program.CommandLine COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/program/command_line" $<TARGET_FILE:lunge>)
    add_test(NAME Program.Window
        COMMAND xvfb-run --auto-servernum --server-args "-screen 0 1280x720x24"
            "${CMAKE_CURRENT_SOURCE_DIR}/program/window" $<TARGET_FILE:lunge>)
    # Mesa, SDL and Xlib keep memory until exit, in code that is unloaded before it could be named.
    set_tests_properties(Program.CommandLine Program.Window PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
    set_tests_properties(Program.Window PROPERTIES RUN_SERIAL TRUE)
endif()
