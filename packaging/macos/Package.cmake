set_target_properties(stet PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_LIST_DIR}/Info.plist.in"
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
    INSTALL_RPATH_USE_LINK_PATH ON
    OUTPUT_NAME Stet)

set(resources Stet.app/Contents/Resources)
install(TARGETS stet BUNDLE DESTINATION .)
install(FILES "${STET_ASSET_PATHS}/stet.icns" DESTINATION ${resources})
stet_install_assets(${resources})
install(DIRECTORY "${STET_ASSET_PATHS}/library-licences/" DESTINATION ${resources}/licences)
qt_generate_deploy_app_script(TARGET stet OUTPUT_SCRIPT deploy)
install(SCRIPT "${deploy}")
# Apple silicon runs nothing unsigned, and deploying has changed the signed files. This is no notarisation.
install(CODE [[execute_process(COMMAND codesign --force --deep --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Stet.app"
                               COMMAND_ERROR_IS_FATAL ANY)]])

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Stet)
set(CPACK_STRIP_FILES OFF)
