# CPack reads this once for each generator.

# Takes pairs of a component and the folder that it goes under.
function(stet_pack)
    set(projects)
    while(ARGN)
        list(POP_FRONT ARGN component folder)
        list(APPEND projects "${CPACK_STET_BUILD_DIR}" Stet ${component} ${folder})
    endwhile()
    set(CPACK_INSTALL_CMAKE_PROJECTS "${projects}" PARENT_SCOPE)
endfunction()

if(CPACK_GENERATOR STREQUAL "DEB")
    stet_pack(program / desktop / debian /)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
    set(CPACK_DEBIAN_PACKAGE_SECTION editors)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # It finds libraries, but neither plugins nor data.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS
        "qt6-qpa-plugins, libqt6sql6-sqlite, fonts-sil-charis, fonts-inter, fonts-jetbrains-mono, hunspell-en-us")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
        "ca-certificates, fonts-liberation2, hunspell-en-gb, libsecret-1-0, mythes-en-us, qt6-translations-l10n, qt6-wayland")
elseif(CPACK_GENERATOR STREQUAL "RPM")
    # A program linked to Debian's libraries runs nowhere else, so this is the relocatable tree.
    stet_pack(assets /opt/stet portable /opt/stet desktop /usr link /usr)
    set(CPACK_PACKAGING_INSTALL_PREFIX /)
    set(CPACK_RPM_FILE_NAME RPM-DEFAULT)
    set(CPACK_RPM_PACKAGE_LICENSE "MIT, with bundled libraries, fonts and dictionaries under their own")
    set(CPACK_RPM_PACKAGE_DESCRIPTION "${CPACK_PACKAGE_DESCRIPTION}")
    set(CPACK_RPM_PACKAGE_RELOCATABLE OFF)
    set(CPACK_PACKAGE_RELOCATABLE OFF)
    set(CPACK_RPM_PACKAGE_AUTOREQPROV no) # The bundled libraries must not be offered to other packages.
    set(needs EGL.so.1 GLX.so.0 OpenGL.so.0 X11.so.6 X11-xcb.so.1 crypto.so.3 dbus-1.so.3 fontconfig.so.1 glib-2.0.so.0
              harfbuzz.so.0 ssl.so.3 stdc++.so.6 xkbcommon.so.0 z.so.1)
    list(TRANSFORM needs REPLACE ".+" "lib\\0()(64bit)")
    list(JOIN needs ", " needs)
    set(CPACK_RPM_PACKAGE_REQUIRES "glibc >= 2.36, ${needs}")
    set(CPACK_RPM_SPEC_MORE_DEFINE "%define _build_id_links none")
    set(CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION
        /opt /usr/share/applications /usr/share/icons /usr/share/icons/hicolor /usr/share/icons/hicolor/scalable
        /usr/share/icons/hicolor/scalable/apps /usr/share/man /usr/share/man/man1 /usr/share/metainfo
        /usr/share/mime /usr/share/mime/packages)
else()
    stet_pack(assets / portable / desktop /)
endif()
