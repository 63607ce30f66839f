# Makes a test of every sample in the docs. Each C++ one must build and exit 0, and each scene must run. One that
# comes straight after a comment such as <!-- examples/flee.hpp --> must instead stand, word for word, in that file,
# whatever its language.
# One whose first line is a comment such as "# night.style.toml" is a file of that name, for a scene sample to name.
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
configure_file("${PROJECT_SOURCE_DIR}/app/starters/3d.toml" yard/game.toml COPYONLY)  # for samples to load
foreach(page IN LISTS pages)
    cmake_path(GET page STEM stem)
    file(READ "${page}" text)
    set(count 0)
    while(text MATCHES "(<!-- ([^ ]+) -->\n)?```([a-z]+)\n(([^`]|`[^`])*)```(.*)")
        math(EXPR count "${count} + 1")
        set(name "${stem}_${count}")
        set(quoted "${CMAKE_MATCH_2}")
        set(language "${CMAKE_MATCH_3}")
        set(sample "${CMAKE_MATCH_4}")
        set(text "${CMAKE_MATCH_6}")
        set(file "${CMAKE_CURRENT_BINARY_DIR}/samples/${name}.${language}")
        file(CONFIGURE OUTPUT "${file}" CONTENT "@sample@" @ONLY)
        if(quoted)
            add_test(NAME Docs.${name} COMMAND "${CMAKE_COMMAND}" "-Dquote=${file}"
                "-Dsource=${PROJECT_SOURCE_DIR}/${quoted}" -P "${CMAKE_CURRENT_LIST_DIR}/check_quote.cmake")
        elseif(sample MATCHES "^# ([a-z_]+\\.[a-z]+\\.toml)\n")
            file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/samples/${CMAKE_MATCH_1}" CONTENT "@sample@" @ONLY)
        elseif(language STREQUAL "toml")
            add_test(NAME Docs.${name} COMMAND lunge sim "${file}" --seconds 1)
        elseif(language STREQUAL "cpp")
            add_executable(sample_${name} "${file}")
            target_link_libraries(sample_${name} PRIVATE lunge::lunge)
            add_test(NAME Docs.${name} COMMAND sample_${name})
        endif()
    endwhile()
endforeach()
