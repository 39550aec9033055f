# Builds a library whose own source has no CMake project: LIBRARY, from the folder SOURCE.
cmake_minimum_required(VERSION 3.25)
project(Library LANGUAGES ASM C CXX)

if(LIBRARY STREQUAL "hunspell")
    file(GLOB sources "${SOURCE}/src/hunspell/*.cxx")
    add_library(hunspell ${sources})
    target_compile_definitions(hunspell PRIVATE HUNSPELL_STATIC)
    install(DIRECTORY "${SOURCE}/src/hunspell" DESTINATION include FILES_MATCHING PATTERN *.h PATTERN *.hxx)
    set(package hunspell)
    set(flags "-I${CMAKE_INSTALL_PREFIX}/include/hunspell -DHUNSPELL_STATIC")
elseif(LIBRARY STREQUAL "icuuc")
    # The converters alone, with their tables in data.S.
    file(GLOB sources "${SOURCE}/common/*.cpp")
    add_library(icuuc ${sources} "${SOURCE}/data.S")
    target_include_directories(icuuc PRIVATE "${SOURCE}/common")
    target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION U_STATIC_IMPLEMENTATION UCONFIG_NO_FILE_IO
                                             UCONFIG_NO_NORMALIZATION UCONFIG_NO_FORMATTING UCONFIG_NO_SERVICE)
    install(DIRECTORY "${SOURCE}/common/unicode" DESTINATION include)
    set(package icu-uc)
    set(flags -DU_STATIC_IMPLEMENTATION)
elseif(LIBRARY STREQUAL "sqlite3")
    add_library(sqlite3 "${SOURCE}/sqlite3.c")
    target_compile_definitions(sqlite3 PRIVATE SQLITE_ENABLE_COLUMN_METADATA SQLITE_ENABLE_FTS5)
    install(FILES "${SOURCE}/sqlite3.h" TYPE INCLUDE)
    set(package sqlite3)
else()
    message(FATAL_ERROR "There is no recipe for ${LIBRARY}")
endif()

install(TARGETS ${LIBRARY})
file(CONFIGURE OUTPUT ${package}.pc CONTENT "Name: ${package}\nDescription: ${package}\nVersion: 0
Libs: -L${CMAKE_INSTALL_PREFIX}/lib -l${LIBRARY}\nCflags: ${flags}\n")
install(FILES "${PROJECT_BINARY_DIR}/${package}.pc" DESTINATION lib/pkgconfig)
