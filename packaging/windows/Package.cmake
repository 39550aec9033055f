# A windowed program cannot write to the console that started it. So there are two, and the command prompt
# prefers stet.com to stet.exe.
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(icon "${STET_ASSET_PATHS}/stet.ico")
file(CONFIGURE OUTPUT stet.rc CONTENT "1 ICON \"${icon}\"\n")
qt_add_executable(stet_console "${PROJECT_SOURCE_DIR}/src/main.cpp" "${here}/stet.manifest")
target_link_libraries(stet_console PRIVATE Stet::Cli Stet::Ui)
set_target_properties(stet_console PROPERTIES OUTPUT_NAME stet SUFFIX .com PDB_NAME stet_console)
set_target_properties(stet PROPERTIES WIN32_EXECUTABLE ON)
target_sources(stet PRIVATE "${here}/stet.manifest")
if(EXISTS "${icon}")
    target_sources(stet PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/stet.rc")
endif()

install(TARGETS stet stet_console)
stet_install_assets(share/stet)
install(DIRECTORY "${STET_ASSET_PATHS}/library-licences/" DESTINATION share/stet/licences)
# vcpkg copies its libraries beside the program as it is linked.
install(DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/" DESTINATION bin FILES_MATCHING PATTERN "*.dll")
install(IMPORTED_RUNTIME_ARTIFACTS Qt6Keychain::Qt6Keychain)
qt_generate_deploy_app_script(TARGET stet OUTPUT_SCRIPT deploy)
install(SCRIPT "${deploy}")
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Stet)
set(CPACK_PACKAGE_EXECUTABLES stet Stet)
set(CPACK_NSIS_PACKAGE_NAME Stet)
set(CPACK_NSIS_MUI_ICON "${icon}")
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\stet.exe]])
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
# Stet joins "Open with", and takes no file type from another program.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\Stet.Manuscript\shell\open\command" "" '"$INSTDIR\bin\stet.exe" "%1"'
    WriteRegStr SHCTX "Software\Classes\.md\OpenWithProgids" "Stet.Manuscript" ""
    WriteRegStr SHCTX "Software\Classes\.fountain\OpenWithProgids" "Stet.Manuscript" ""]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\Stet.Manuscript"
    DeleteRegValue SHCTX "Software\Classes\.md\OpenWithProgids" "Stet.Manuscript"
    DeleteRegValue SHCTX "Software\Classes\.fountain\OpenWithProgids" "Stet.Manuscript"]])
