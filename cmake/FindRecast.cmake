# Defines Recast::Recast and Recast::Detour. Debian's librecast-dev has no CMake or pkg-config files.
find_path(Recast_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation)
find_library(Recast_LIBRARY Recast)
find_library(Detour_LIBRARY Detour)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Recast REQUIRED_VARS Recast_LIBRARY Detour_LIBRARY Recast_INCLUDE_DIR)

foreach(library Recast Detour)
    if(Recast_FOUND AND NOT TARGET Recast::${library})
        add_library(Recast::${library} UNKNOWN IMPORTED)
        set_target_properties(Recast::${library} PROPERTIES
            IMPORTED_LOCATION "${${library}_LIBRARY}"
            INTERFACE_INCLUDE_DIRECTORIES "${Recast_INCLUDE_DIR}")
    endif()
endforeach()
