# Every file here is built into the program, under its own path.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */* models.json)
list(REMOVE_ITEM files CMakeLists.txt)
qt_add_library(stet_resources STATIC)
target_link_libraries(stet_resources PRIVATE Qt6::Core)
qt_add_resources(stet_resources data PREFIX / FILES ${files})

# So is the manual, for Help.
set(contents "${PROJECT_SOURCE_DIR}/docs/manual.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${contents}")
file(STRINGS "${contents}" pages REGEX "^[^#]")
list(TRANSFORM pages PREPEND "${PROJECT_SOURCE_DIR}/docs/")
file(GLOB pictures CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/images/*.png")
qt_add_resources(stet_resources manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES "${contents}" ${pages} ${pictures})
