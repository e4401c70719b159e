#include "core/source/libgit2.h"

#include <QtGlobal>

#include <dlfcn.h>

namespace tfb {

void *symbolOfLibgit2(const char *name)
{
    static void *const library = dlopen("libgit2.so." LIBGIT2_SOVERSION, RTLD_LAZY);
    void *symbol = library != nullptr ? dlsym(library, name) : nullptr;
    // As the system would have ended the program, had it loaded the library itself.
    if (symbol == nullptr)
        qFatal("Cannot load %s from libgit2 %s. Install the app again.", name, LIBGIT2_SOVERSION);
    return symbol;
}

} // namespace tfb
