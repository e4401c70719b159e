// A CUDA driver with one card of compute capability 8.9, which can run nothing. It takes real TensorFlow as
// far as looking for its CUDA libraries, and serves as libnvidia-ml too.
#include <stddef.h>
#include <string.h>

int nvmlInit_v2(void)
{
    return 0;
}
int cuInit(unsigned flags)
{
    return flags != 0;
}
int cuDriverGetVersion(int *version)
{
    return *version = 12090, 0;
}
int cuDeviceGetCount(int *count)
{
    return *count = 1, 0;
}
int cuDeviceGet(int *device, int ordinal)
{
    return *device = ordinal, 0;
}
int cuDeviceGetName(char *name, int size, int device)
{
    return strncpy(name, "Card", size), device;
}
int cuDeviceGetPCIBusId(char *id, int size, int device)
{
    return strncpy(id, "0000:01:00.0", size), device;
}
int cuDeviceTotalMem_v2(size_t *bytes, int device)
{
    return *bytes = (size_t)16 << 30, device;
}

int cuDeviceGetAttribute(int *value, int attribute, int device)
{
    enum { CapabilityMajor = 75, CapabilityMinor = 76 };
    *value = attribute == CapabilityMajor ? 8 : attribute == CapabilityMinor ? 9 : 64;
    return device;
}
