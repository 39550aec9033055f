# Every file here is built into the program, under its own path.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */* models.json)
list(REMOVE_ITEM files CMakeLists.txt)
qt_add_library(stet_resources STATIC)
target_link_libraries(stet_resources PRIVATE Qt6::Core)
qt_add_resources(stet_resources data PREFIX / FILES ${files})
