# Each package is a choice of components: see Formats.cmake.
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(data "${CMAKE_INSTALL_DATADIR}")
set(CPACK_PROJECT_CONFIG_FILE "${here}/Formats.cmake")
set(CPACK_STET_BUILD_DIR "${PROJECT_BINARY_DIR}")

function(stet_install_gzipped file name destination)
    install(CODE "
        set(folder \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${destination}\")
        file(MAKE_DIRECTORY \"\${folder}\")
        execute_process(COMMAND gzip -9n INPUT_FILE [[${file}]] OUTPUT_FILE \"\${folder}/${name}.gz\"
                        COMMAND_ERROR_IS_FATAL ANY)" ${ARGN})
endfunction()

install(TARGETS stet COMPONENT program)

install(FILES "${here}/app.stet.Stet.desktop" DESTINATION ${data}/applications COMPONENT desktop)
install(FILES "${here}/app.stet.Stet.metainfo.xml" DESTINATION ${data}/metainfo COMPONENT desktop)
install(FILES "${here}/app.stet.Stet.xml" DESTINATION ${data}/mime/packages COMPONENT desktop)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/stet.svg" RENAME app.stet.Stet.svg
        DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT desktop)
stet_install_gzipped("${here}/stet.1" stet.1 ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT desktop)

stet_install_assets(${data}/stet COMPONENT assets EXCLUDE_FROM_ALL)

# Debian wants a changelog, and one copyright file for all that is compiled in.
string(TIMESTAMP STET_RELEASE_DATE "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file("${here}/changelog.in" changelog @ONLY)
stet_install_gzipped("${CMAKE_CURRENT_BINARY_DIR}/changelog" changelog ${data}/doc/stet COMPONENT debian EXCLUDE_FROM_ALL)
file(READ "${PROJECT_SOURCE_DIR}/LICENSE" copyright)
file(STRINGS bundled-packages.txt packages REGEX "^(bootstrap|lib|nlohmann)")
foreach(package IN LISTS packages)
    stet_find_asset(path doc/${package}/copyright)
    if(EXISTS "${path}")
        file(READ "${path}" notice)
        string(APPEND copyright "\n\n== Built in, from ${package} ==\n\n${notice}")
    endif()
endforeach()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/copyright" "${copyright}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" DESTINATION ${data}/doc/stet COMPONENT debian EXCLUDE_FROM_ALL)

install(CODE [[
    file(MAKE_DIRECTORY "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin")
    file(CREATE_LINK ../../opt/stet/bin/stet "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/stet" SYMBOLIC)
]] COMPONENT link EXCLUDE_FROM_ALL)

# The same program, linked to find its libraries beside it. Plugins inherit an RPATH, but not a RUNPATH.
qt_add_executable(stet_portable "${PROJECT_SOURCE_DIR}/src/main.cpp")
target_link_libraries(stet_portable PRIVATE Stet::Cli Stet::Ui)
target_link_options(stet_portable PRIVATE LINKER:--disable-new-dtags)
set_target_properties(stet_portable PROPERTIES EXCLUDE_FROM_ALL ON OUTPUT_NAME stet INSTALL_RPATH "$ORIGIN/../lib"
                      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
install(TARGETS stet_portable DESTINATION bin COMPONENT portable EXCLUDE_FROM_ALL)
install(FILES "${here}/qt.conf" DESTINATION bin COMPONENT portable EXCLUDE_FROM_ALL)
install(CODE "
    set(program [[$<TARGET_FILE:stet_portable>]])
    set(qt_plugins [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}]])
    set(qt_translations [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}]])
    set(languages ${STET_LANGUAGES})
    include([[${here}/Bundle.cmake]])" COMPONENT portable EXCLUDE_FROM_ALL)
