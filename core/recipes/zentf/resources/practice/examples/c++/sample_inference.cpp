// The least that a program must do to use the practice plug-in. It takes no notice of its arguments.

#include "tensorflow/c/c_api.h"
#include "tensorflow/c/c_api_experimental.h"

#include <cstdio>

int main()
{
    TF_Status *status = TF_NewStatus();
    TF_LoadPluggableDeviceLibrary("libpractice_plugin_cc.so", status);
    const bool isLoaded = TF_GetCode(status) == TF_OK;
    std::printf("TensorFlow %s: %s\n", TF_Version(), isLoaded ? "the plug-in is loaded" : TF_Message(status));
    TF_DeleteStatus(status);
    return isLoaded ? 0 : 1;
}
