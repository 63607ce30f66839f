# It builds as part of Lunge's tests, or alone against an installed Lunge. It needs no C++ compiler.
cmake_minimum_required(VERSION 3.25)
project(lunge_c_examples LANGUAGES C)
if(PROJECT_IS_TOP_LEVEL)
    find_package(lunge REQUIRED COMPONENTS c)
endif()

foreach(name first_game ground_pound)
    add_executable(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE lunge::c)
    if(COMMAND lunge_own_target)
        lunge_own_target(${name})
    endif()
endforeach()
