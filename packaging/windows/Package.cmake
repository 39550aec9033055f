# The target `installer` makes the installer and the portable zip. docs/installing.md describes them.
set(here "${CMAKE_CURRENT_LIST_DIR}")
find_program(STET_ICOTOOL icotool REQUIRED)
find_program(STET_PNGTOPNM pngtopnm REQUIRED)
find_program(STET_PPMTOBMP ppmtobmp REQUIRED)
find_program(STET_MAKENSIS makensis REQUIRED)

set(icon "${CMAKE_CURRENT_BINARY_DIR}/stet.ico")
foreach(size 16 24 32 48 256)
    execute_process(COMMAND "${STET_RSVG_CONVERT}" --width ${size} --output ${size}.png "${PROJECT_SOURCE_DIR}/resources/icons/stet.svg"
                    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND "${STET_ICOTOOL}" --create --output "${icon}" 16.png 24.png 32.png 48.png --raw 256.png
                WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
# The picture beside the installer's pages, at twice its size for fine screens. NSIS takes only BMP.
set(picture "${CMAKE_CURRENT_BINARY_DIR}/side.bmp")
execute_process(COMMAND "${STET_RSVG_CONVERT}" --page-width 328 --page-height 628 --left 52 --top 56 --width 224
                        --background-color "#f3f1ea" "${PROJECT_SOURCE_DIR}/resources/icons/stet.svg"
                COMMAND "${STET_PNGTOPNM}" COMMAND "${STET_PPMTOBMP}" -quiet -bpp 24 OUTPUT_FILE "${picture}" COMMAND_ERROR_IS_FATAL ANY)
configure_file("${here}/stet.rc.in" stet.rc @ONLY)

# A windowed program cannot write to the console that started it. So there are two, and the command prompt
# prefers stet.com to stet.exe.
qt_add_executable(stet_console "${PROJECT_SOURCE_DIR}/src/main.cpp")
target_link_libraries(stet_console PRIVATE Stet::Cli Stet::Ui)
set_target_properties(stet_console PROPERTIES OUTPUT_NAME stet SUFFIX .com)
set_target_properties(stet PROPERTIES WIN32_EXECUTABLE ON)
foreach(program stet stet_console)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/stet.rc")
endforeach()

install(TARGETS stet stet_console)
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nTranslations = ../share/stet/translations\n")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/qt.conf" DESTINATION bin)
foreach(language IN LISTS STET_LANGUAGES)
    stet_find_asset(path qt6/translations/qtbase_${language}.qm)
    install(FILES "${path}" DESTINATION share/stet/translations)
endforeach()
stet_install_assets(share/stet)
install(DIRECTORY "$ENV{STET_WINDOWS_KIT}/prefix/licences" DESTINATION share/stet)

set(name ${CPACK_PACKAGE_FILE_NAME})
set(packages "${CPACK_PACKAGE_DIRECTORY}")
add_custom_target(installer VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E rm -rf ${name}
    COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --prefix ${name}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${packages}"
    COMMAND "${CMAKE_COMMAND}" -E tar cf "${packages}/${name}-windows.zip" --format=zip ${name}
    COMMAND "${STET_MAKENSIS}" -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} "-DTREE=${CMAKE_CURRENT_BINARY_DIR}/${name}" "-DICON=${icon}"
            "-DPICTURE=${picture}" "-DOUTPUT=${packages}/${name}-setup.exe" "${here}/installer.nsi")
add_dependencies(installer stet stet_console)
