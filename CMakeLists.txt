cmake_minimum_required(VERSION 3.25)
project(Stet VERSION 0.1.0 DESCRIPTION "An editor for writers, with a panel of advisors" LANGUAGES CXX)

option(STET_TESTS "Define the tests and benchmarks" OFF)
set(STET_LANGUAGES de es)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the libraries that a target links.

include(cmake/Dependencies.cmake)
include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)
include(cmake/Assets.cmake)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(src)
add_subdirectory(packaging)

if(STET_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
