find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache stores nothing that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 CCACHE_INODECACHE=1
        "${CCACHE_PROGRAM}")
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold STET_HAS_MOLD)
if(STET_HAS_MOLD AND CMAKE_BUILD_TYPE STREQUAL "Debug")
    add_link_options(-fuse-ld=mold)
endif()

# Designated initializers leave out the fields that keep their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                    -Wno-missing-field-initializers)
# When it optimises, g++ sees uninitialised reads inside std::optional that are not there.
add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-Wno-maybe-uninitialized>)

if(NOT WIN32)
    # CMake's own setting gives programs -fPIE instead, so they could not share the libraries' precompiled headers.
    add_compile_options(-fPIC)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_BUILD_TYPE STREQUAL "Release")
    # A smaller program, with fewer symbols to bind as it starts.
    add_compile_options(-ffunction-sections -fvisibility=hidden -fvisibility-inlines-hidden)
    add_link_options(LINKER:--gc-sections LINKER:--as-needed)
endif()

if(WIN32)
    enable_language(RC)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    # The same stack as on Linux, of which Windows commits only what is used.
    add_link_options(LINKER:--stack,8388608 LINKER:--strip-all)
    set(STET_MANIFEST "${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc")
    set(CMAKE_RC_FLAGS "-I${PROJECT_SOURCE_DIR}/packaging/windows")
endif()

add_compile_definitions(QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH
                        QT_NO_URL_CAST_FROM_STRING QT_DISABLE_DEPRECATED_BEFORE=0x060400)
