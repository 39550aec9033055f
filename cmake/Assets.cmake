# Fonts and icons come from their packages. Set STET_ASSET_PATHS to look in other places.
set(STET_ASSET_PATHS /usr/share /usr/local/share CACHE STRING "Folders that hold fonts/ and bootstrap-icons/")

# Bootstrap Icons and Stet's own, built into the program as pictures, so that it needs no SVG library.
function(stet_add_icons target)
    find_program(STET_RSVG_CONVERT rsvg-convert REQUIRED)
    find_path(STET_ICON_DIR chevron-down.svg PATHS ${STET_ASSET_PATHS} PATH_SUFFIXES bootstrap-icons/svg
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(drawings check-lg chevron-down chevron-left chevron-right chevron-up circle-fill eye plus-lg search
                 three-dots x-lg)
    list(TRANSFORM drawings REPLACE ".+" "${STET_ICON_DIR}/\\0.svg")
    foreach(drawing IN LISTS drawings ITEMS "${PROJECT_SOURCE_DIR}/resources/icons/stet.svg")
        cmake_path(GET drawing STEM name)
        set(picture "${CMAKE_CURRENT_BINARY_DIR}/${name}.png")
        add_custom_command(OUTPUT "${picture}" DEPENDS "${drawing}" VERBATIM
            COMMAND "${STET_RSVG_CONVERT}" --width $<IF:$<STREQUAL:${name},stet>,256,96> --output "${picture}" "${drawing}")
        list(APPEND pictures "${picture}")
    endforeach()
    qt_add_resources(${target} icons PREFIX /icons BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${pictures})
endfunction()

# Fonts stay files, unmodified, where the program looks for them if they are not installed.
foreach(font
        CharisSIL-Regular.ttf CharisSIL-Italic.ttf CharisSIL-Bold.ttf CharisSIL-BoldItalic.ttf
        Inter-Regular.otf Inter-Medium.otf Inter-SemiBold.otf
        JetBrainsMono-Regular.ttf JetBrainsMono-Italic.ttf JetBrainsMono-Bold.ttf)
    find_file(STET_FONT_${font} ${font} PATHS ${STET_ASSET_PATHS}
        PATH_SUFFIXES fonts/truetype/charis fonts/opentype/inter fonts/truetype/jetbrains-mono NO_CMAKE_FIND_ROOT_PATH)
    if(STET_FONT_${font})
        configure_file("${STET_FONT_${font}}" "${PROJECT_BINARY_DIR}/share/stet/fonts/${font}" COPYONLY)
    else()
        message(WARNING "${font} was not found, so Stet will use what the system has instead")
    endif()
endforeach()
