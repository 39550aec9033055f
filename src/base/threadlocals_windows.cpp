#include <cxxabi.h>

/// MinGW keeps thread_local variables under one thread key and their destructors under another, and an ending
/// thread goes through its keys in the order that they were made. Left alone, the variables' key comes first,
/// so their destructors, Qt's among them, run on freed memory. A crash there is swallowed with the lock on
/// the keys still held, and the program hangs as it exits. So the destructors' key is made here, before any
/// other code runs.
extern "C" [[gnu::constructor(101)]] void stet_order_thread_keys()
{
    abi::__cxa_thread_atexit([](void *) {}, nullptr, nullptr);
}
