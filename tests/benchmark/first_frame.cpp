// Preloaded into a Qt program, it ends that as its first frame goes to the X server, by either of Qt's ways.

#include <unistd.h>

extern "C" void xcb_shm_put_image()
{
    _exit(0);
}

extern "C" void xcb_copy_area()
{
    _exit(0);
}
