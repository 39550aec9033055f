# A precompiled header takes seconds to build, so all targets share three.
function(stet_add_precompiled_header name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINK")
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/pch.cpp" CONTENT "")
    add_library(stet_pch_${name} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/pch.cpp")
    set_target_properties(stet_pch_${name} PROPERTIES AUTOMOC OFF)
    target_link_libraries(stet_pch_${name} PRIVATE tl::expected ${arg_LINK})
    target_precompile_headers(stet_pch_${name} PRIVATE <tl/expected.hpp> ${arg_HEADERS})
endfunction()

stet_add_precompiled_header(core HEADERS <QtCore> LINK Qt6::Core)
stet_add_precompiled_header(json HEADERS <QtCore> <nlohmann/json.hpp> LINK Qt6::Core nlohmann_json::nlohmann_json)
stet_add_precompiled_header(widgets HEADERS <QtWidgets> LINK Qt6::Widgets)

# A file whose name ends so is for other systems, and is left out.
if(WIN32)
    set(STET_FOREIGN_SUFFIX posix)
else()
    set(STET_FOREIGN_SUFFIX windows)
endif()

# One folder of src/ as a static library, known to others as Stet::<name>.
function(stet_add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PCH" "PUBLIC;PRIVATE")
    string(TOLOWER "stet_${name}" target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "_${STET_FOREIGN_SUFFIX}\\.cpp$")
    qt_add_library(${target} STATIC ${sources})
    add_library(Stet::${name} ALIAS ${target})
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    target_precompile_headers(${target} REUSE_FROM stet_pch_${arg_PCH})
endfunction()

# The program tst_<folder>, with a test for each named tst_<name>.cpp in the current folder of tests/.
function(stet_add_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg OWN_MAIN "PCH" "NAMES;LINK")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    add_executable(tst_${folder} ${STET_MANIFEST})
    target_link_libraries(tst_${folder} PRIVATE Stet::TestSupport ${arg_LINK})
    target_precompile_headers(tst_${folder} REUSE_FROM stet_pch_${arg_PCH})
    list(FILTER arg_NAMES EXCLUDE REGEX "_${STET_FOREIGN_SUFFIX}$")
    foreach(name IN LISTS arg_NAMES)
        target_sources(tst_${folder} PRIVATE tst_${name}.cpp)
        add_test(NAME ${folder}/${name} COMMAND tst_${folder} ${name})
        set_tests_properties(${folder}/${name} PROPERTIES
            LABELS ${folder} ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;QTEST_DISABLE_STACK_DUMP=1")
    endforeach()
    if(NOT arg_OWN_MAIN)
        target_sources(tst_${folder} PRIVATE "${PROJECT_SOURCE_DIR}/tests/support/main.cpp")
    endif()
endfunction()

# A benchmark program, bench_<name>, built only when `./dev bench` asks for it.
function(stet_add_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${arg_SOURCES})
    target_link_libraries(bench_${name} PRIVATE Stet::TestSupport ${arg_LINK})
endfunction()
