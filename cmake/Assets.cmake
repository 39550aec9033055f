# Fonts and icons come from their packages. Set STET_ASSET_PATHS to look in other places.
set(STET_ASSET_PATHS /usr/share /usr/local/share CACHE STRING "Folders that hold fonts/ and bootstrap-icons/")

# Bootstrap Icons, built into the program.
function(stet_add_icons target)
    find_path(STET_ICON_DIR chevron-down.svg PATHS ${STET_ASSET_PATHS} PATH_SUFFIXES bootstrap-icons/svg REQUIRED)
    set(names check-lg chevron-down chevron-left chevron-right chevron-up circle-fill plus-lg x-lg)
    list(TRANSFORM names REPLACE ".+" "${STET_ICON_DIR}/\\0.svg")
    qt_add_resources(${target} icons PREFIX /icons BASE "${STET_ICON_DIR}" FILES ${names})
endfunction()

# Fonts stay files, unmodified, where the program looks for them if they are not installed.
foreach(font
        CharisSIL-Regular.ttf CharisSIL-Italic.ttf CharisSIL-Bold.ttf CharisSIL-BoldItalic.ttf
        Inter-Regular.otf Inter-Medium.otf Inter-SemiBold.otf
        JetBrainsMono-Regular.ttf JetBrainsMono-Italic.ttf JetBrainsMono-Bold.ttf)
    find_file(STET_FONT_${font} ${font} PATHS ${STET_ASSET_PATHS}
        PATH_SUFFIXES fonts/truetype/charis fonts/opentype/inter fonts/truetype/jetbrains-mono)
    if(STET_FONT_${font})
        configure_file("${STET_FONT_${font}}" "${PROJECT_BINARY_DIR}/share/stet/fonts/${font}" COPYONLY)
    else()
        message(WARNING "${font} was not found, so Stet will use what the system has instead")
    endif()
endforeach()
