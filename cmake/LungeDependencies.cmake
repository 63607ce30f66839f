# Finds what each group of targets links to. The build and the installed package both use these.

function(lunge_find_full)
    list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    find_package(Recast REQUIRED)
    find_package(tomlplusplus REQUIRED)
    find_package(pugixml REQUIRED)
    find_package(draco REQUIRED)
    find_package(meshoptimizer REQUIRED)
    find_package(ZLIB REQUIRED)
    find_package(zstd REQUIRED)
    if(NOT TARGET lunge::zstd)
        add_library(lunge::zstd INTERFACE IMPORTED)
        target_link_libraries(lunge::zstd INTERFACE
            $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
    endif()
endfunction()

function(lunge_find_app)
    find_package(fmt REQUIRED)
    find_package(SDL2 REQUIRED)
    if(LUNGE_THREADS)
        find_package(TBB REQUIRED)
    endif()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(lunge_epoxy REQUIRED IMPORTED_TARGET epoxy)
    # Debian builds stb as a library. Elsewhere it is only headers, and lunge::app compiles it.
    pkg_check_modules(lunge_stb QUIET IMPORTED_TARGET stb)
    # Debian describes Dear ImGui to pkg-config, and vcpkg to CMake.
    pkg_check_modules(lunge_imgui QUIET IMPORTED_TARGET imgui)
    if(NOT TARGET PkgConfig::lunge_imgui)
        find_package(imgui CONFIG REQUIRED)
    endif()
    if(NOT TARGET lunge::imgui)
        add_library(lunge::imgui INTERFACE IMPORTED)
        target_link_libraries(lunge::imgui INTERFACE
            $<IF:$<TARGET_EXISTS:PkgConfig::lunge_imgui>,PkgConfig::lunge_imgui,imgui::imgui> SDL2::SDL2 ${CMAKE_DL_LIBS})
    endif()
endfunction()

function(lunge_find_bullet)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(lunge_bullet REQUIRED IMPORTED_TARGET bullet)
endfunction()
