# Compiles every public header, with the examples' parts, as a strict engine would: with no exceptions or RTTI, and
# after windows.h. Where there is none, the macros that it is known for stand in.
function(lunge_check_public_headers root)
    file(GLOB headers CONFIGURE_DEPENDS "${root}/include/lunge/*/*.hpp" "${root}/examples/*.hpp"
        "${root}/examples/courier/*.hpp")
    list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
    list(JOIN headers "" includes)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/public_headers.cpp.in" public_headers.cpp @ONLY)
    add_library(lunge_public_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/public_headers.cpp")
    lunge_own_target(lunge_public_headers)
    target_link_libraries(lunge_public_headers PRIVATE lunge::core)
    target_compile_options(lunge_public_headers PRIVATE
        "$<IF:$<CXX_COMPILER_ID:MSVC>,/EHs-c-;/GR-,-fno-exceptions;-fno-rtti;-Wpedantic;-Wshadow>")
endfunction()
