# Run at install time. Qt 6.4's deploy script does not support Linux, so this gathers what `program` needs.
set(plugins
    imageformats/libqgif.so imageformats/libqjpeg.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    platforms/libqoffscreen.so platforms/libqwayland-generic.so platforms/libqxcb.so
    platformthemes/libqxdgdesktopportal.so
    printsupport/libcupsprintersupport.so sqldrivers/libqsqlite.so tls/libqopensslbackend.so
    wayland-decoration-client/libbradient.so wayland-shell-integration/libxdg-shell.so)
foreach(plugin IN LISTS plugins)
    cmake_path(GET plugin PARENT_PATH kind)
    file(INSTALL "${qt_plugins}/${plugin}" DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/plugins/${kind}")
endforeach()
foreach(language IN LISTS languages)
    file(INSTALL "${qt_translations}/qtbase_${language}.qm" DESTINATION "${CMAKE_INSTALL_PREFIX}/share/stet/translations")
endforeach()

# Every desktop has these, and they must match its drivers, fonts and keyring. Qt loads the system's libssl, which
# works only with its own libcrypto.
set(system
    "ld-linux.*" c m dl rt pthread resolv "stdc\\+\\+" gcc_s z EGL GL GLX OpenGL X11 X11-xcb xcb "wayland-.*"
    xkbcommon fontconfig freetype harfbuzz glib-2.0 dbus-1 crypto)
list(TRANSFORM system REPLACE ".+" "^(lib)?\\0\\\\.so")
list(TRANSFORM plugins PREPEND "${qt_plugins}/")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${program}" MODULES ${plugins}
     PRE_EXCLUDE_REGEXES ${system} RESOLVED_DEPENDENCIES_VAR libraries)
file(INSTALL ${libraries} DESTINATION "${CMAKE_INSTALL_PREFIX}/lib" FOLLOW_SYMLINK_CHAIN)

foreach(library IN LISTS libraries plugins)
    # dpkg knows some files under /lib and others under /usr/lib, though these are one folder.
    string(REGEX REPLACE "^(/usr)?/lib" "*/lib" pattern "${library}")
    execute_process(COMMAND dpkg-query --search "${pattern}" OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" owner "${owner}")
    file(COPY_FILE "/usr/share/doc/${owner}/copyright"
         "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/stet/licences/${owner}.txt")
endforeach()
