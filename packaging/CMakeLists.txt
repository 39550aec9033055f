# What `cmake --install` and CPack install. docs/installing.md describes the packages.
include(GNUInstallDirs)
set(STET_MAINTAINER "Stet maintainers <maintainers@stet.invalid>" CACHE STRING "Who answers for the packages")

# A missing asset fails the packaging, and not every build.
function(stet_find_asset variable name)
    foreach(folder IN LISTS STET_ASSET_PATHS)
        set(${variable} "${folder}/${name}" PARENT_SCOPE)
        if(EXISTS "${folder}/${name}")
            return()
        endif()
    endforeach()
endfunction()

# What a package needs if it cannot depend on the system's: fonts, English dictionaries, a thesaurus and their
# licences.
function(stet_install_assets folder)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/share/stet/fonts" DESTINATION ${folder} ${ARGN})
    foreach(file hunspell/en_GB.aff hunspell/en_GB.dic hunspell/en_US.aff hunspell/en_US.dic mythes/th_en_US_v2.dat)
        stet_find_asset(path ${file})
        cmake_path(GET file PARENT_PATH kind)
        install(FILES "${path}" DESTINATION ${folder}/${kind} ${ARGN})
    endforeach()
    file(STRINGS bundled-packages.txt packages REGEX "^[^#]")
    foreach(package IN LISTS packages)
        stet_find_asset(path doc/${package}/copyright)
        install(FILES "${path}" DESTINATION ${folder}/licences RENAME ${package}.txt ${ARGN})
    endforeach()
    stet_find_asset(path common-licenses)
    install(DIRECTORY "${path}" DESTINATION ${folder}/licences ${ARGN})
    install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION ${folder}/licences RENAME stet.txt ${ARGN})
endfunction()

set(CPACK_PACKAGE_NAME stet)
set(CPACK_PACKAGE_VENDOR Stet)
set(CPACK_PACKAGE_CONTACT "${STET_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for writers, with a panel of advisors")
set(CPACK_PACKAGE_DESCRIPTION
    "Stet edits Markdown, Fountain and plain text. Advisors voiced by a language
model review the draft, pin their notes to its words and answer each other.
It works offline with Ollama, and has spelling and checks that need no model.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_SOURCE_DIR}/build/packages")
set(CPACK_PACKAGE_FILE_NAME "stet-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    include(windows/Package.cmake)
    return() # CPack's installer for Windows always asks for an administrator.
elseif(APPLE)
    include(macos/Package.cmake)
else()
    include(linux/Package.cmake)
endif()
include(CPack)
