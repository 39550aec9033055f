# The translations are built into the program. `./dev translate` brings their sources up to date.
set(catalogues)
set(compiled)
foreach(language IN LISTS STET_LANGUAGES)
    set(catalogue "${CMAKE_CURRENT_SOURCE_DIR}/stet_${language}.ts")
    add_custom_command(OUTPUT stet_${language}.qm DEPENDS "${catalogue}" VERBATIM
        COMMAND Qt6::lrelease -silent -nounfinished "${catalogue}" -qm stet_${language}.qm)
    list(APPEND catalogues "${catalogue}")
    list(APPEND compiled "${CMAKE_CURRENT_BINARY_DIR}/stet_${language}.qm")
endforeach()
qt_add_library(stet_translations STATIC)
target_link_libraries(stet_translations PRIVATE Qt6::Core)
qt_add_resources(stet_translations translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

# lupdate reads no data files, so the words in them that the window shows are written out for it.
file(GLOB data CONFIGURE_DEPENDS ../resources/advisors/*.md ../resources/advisors/panels.txt)
file(GLOB checks CONFIGURE_DEPENDS ../resources/checks/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${data} ${checks})
set(strings "")
foreach(file IN LISTS data)
    file(READ "${file}" text)
    string(REGEX MATCHALL "\n(name|badge|summary): [^\n]+|\n[A-Z][a-z]+:" found "${text}")
    if(file MATCHES "\\.md$")
        list(FILTER found INCLUDE REGEX "^\n(name|badge|summary): ")
    endif()
    list(TRANSFORM found REPLACE "^\n(name: |badge: |summary: )?\"?([^\"]*[^\":]):?\"?$" "QT_TRANSLATE_NOOP(\"Data\", \"\\2\")\n")
    string(JOIN "" strings "${strings}" ${found})
endforeach()
foreach(file IN LISTS checks)
    file(STRINGS "${file}" explanations REGEX "^= " ENCODING UTF-8)
    foreach(line IN LISTS explanations)
        string(REGEX REPLACE "^= (.*)" "QT_TRANSLATE_NOOP(\"Data\", \"\\1\")\n" line "${line}")
        string(APPEND strings "${line}")
    endforeach()
endforeach()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/datastrings.cpp" "${strings}")

set(extract Qt6::lupdate -silent -locations none -no-obsolete -disable-heuristic similartext
    -I "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/forms" datastrings.cpp -ts)
add_custom_target(update_translations COMMAND ${extract} ${catalogues} VERBATIM)

# What the source asks for now, which the tests hold the catalogues against.
add_custom_target(wanted_translations COMMAND ${extract} wanted.ts VERBATIM)
