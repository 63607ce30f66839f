# Settings for every target of our own. They are private, so users' code is not held to them.
function(lunge_own_target target)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF
        RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${LUNGE_STRICT}>:/WX>)
    else()
        # Neither math flag changes a result: they let square roots inline and comparisons vectorise.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -fno-math-errno -fno-trapping-math
            $<$<BOOL:${LUNGE_STRICT}>:-Werror>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
        # GCC 12 reports an overlapping copy inside its own std::string for "literal" + string.
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# Makes lunge::<name> from the sources in src/<name>, on top of the modules that it names.
function(lunge_module name)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
    add_library(lunge_${name} STATIC ${sources})
    add_library(lunge::${name} ALIAS lunge_${name})
    lunge_own_target(lunge_${name})
    target_include_directories(lunge_${name} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    list(TRANSFORM ARGN PREPEND lunge::)
    target_link_libraries(lunge_${name} PUBLIC ${ARGN})
endfunction()
