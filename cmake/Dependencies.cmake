find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui LinguistTools Network Sql Svg Test Widgets)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)

# Debian's CMake files for these name files from other packages, so pkg-config finds them.
find_package(PkgConfig REQUIRED)
pkg_check_modules(hunspell REQUIRED IMPORTED_TARGET hunspell)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)

function(stet_find_library name header)
    cmake_parse_arguments(PARSE_ARGV 2 arg HEADER_ONLY "" "")
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    add_library(${name}::${name} INTERFACE IMPORTED)
    target_include_directories(${name}::${name} INTERFACE "${${name}_INCLUDE_DIR}")
    if(NOT arg_HEADER_ONLY)
        find_library(${name}_LIBRARY ${name} REQUIRED)
        target_link_libraries(${name}::${name} INTERFACE "${${name}_LIBRARY}")
    endif()
endfunction()

stet_find_library(dtl dtl/dtl.hpp HEADER_ONLY)
stet_find_library(edlib edlib.h)
stet_find_library(valijson valijson/validator.hpp HEADER_ONLY)
