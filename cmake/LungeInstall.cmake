# Rules for `cmake --install` and for CPack.
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/lunge")
foreach(group minimal full app bullet)
    get_property(targets GLOBAL PROPERTY lunge_group_${group})
    if(targets)
        install(TARGETS ${targets} EXPORT lunge-${group})
        install(EXPORT lunge-${group} NAMESPACE lunge:: DESTINATION "${package_folder}")
    endif()
endforeach()
install(DIRECTORY include/lunge TYPE INCLUDE)
write_basic_package_version_file(package/lungeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/lungeConfig.cmake.in package/lungeConfig.cmake @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/package/lungeConfigVersion.cmake" "${PROJECT_BINARY_DIR}/package/lungeConfig.cmake"
    cmake/LungeDependencies.cmake cmake/FindRecast.cmake DESTINATION "${package_folder}")
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/lunge)
install(DIRECTORY docs examples DESTINATION share/doc/lunge)
if(LUNGE_BUILD_APP)
    # The program looks for its games in ../share/lunge.
    install(TARGETS lunge DESTINATION bin)
    install(DIRECTORY games figures DESTINATION share/lunge)
    install(DIRECTORY app/styles DESTINATION share/lunge FILES_MATCHING PATTERN *.toml)
endif()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_VENDOR "The Lunge project")
    set(CPACK_PACKAGE_CONTACT "The Lunge project")
    set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION devel)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # The font and OpenGL are opened as the program runs, so no tool finds them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-play, libgl1, libegl1")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
        "librecast-dev, libtomlplusplus-dev, libzstd-dev, libpugixml-dev, zlib1g-dev, libdraco-dev, libmeshoptimizer-dev, \
libb64-dev")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS
        "pkg-config, libfmt-dev, libsdl2-dev, libepoxy-dev, libstb-dev, libimgui-dev, libtbb-dev, libbullet-dev")
    string(APPEND CPACK_DEBIAN_PACKAGE_SUGGESTS ", libfreetype-dev, libunibreak-dev")
    include(CPack)
endif()
