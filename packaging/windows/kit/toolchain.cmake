# Cross-compiles for 64-bit Windows against the kit in the environment's STET_WINDOWS_KIT.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

list(APPEND CMAKE_FIND_ROOT_PATH "$ENV{STET_WINDOWS_KIT}/prefix" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "$ENV{STET_WINDOWS_KIT}/prefix/lib/pkgconfig")

# The kit's Qt is built with the system's moc and rcc, so the two have one version.
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR "/usr/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu/cmake" CACHE PATH "")

# Windows kills every other thread before it unloads a program's libraries. A thread that is just ending may hold
# winpthreads' lock on its keys, for which libstdc++ as a DLL would then wait for ever. Linked in, it is done first.
# src/base/threadlocals_windows.cpp mends the other way in which that lock is lost.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static")
