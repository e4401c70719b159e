#include "core/recipes/zentf/plugin.h"

#include "core/base/tr.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {

Plugin pluginFor(bool practice)
{
    if (practice) {
        return {.id = "practice",
                .name = Tr::tr("the practice plug-in"),
                .package = "tfbuild_practice",
                .library = "libpractice_plugin.so",
                .sharedLibrary = "libpractice_plugin_cc.so",
                .threadLibrary = "libpractice_runtime.so",
                .threadLibraryLink = "libpractice_runtime.so.1",
                .opPrefix = "_Practice",
                .activationLine = "Practice plug-in operations are on",
                .activation = {{"TFBUILD_PRACTICE_OPTS", "1"}, {"TF_ENABLE_ONEDNN_OPTS", "0"}},
                .switchVariable = "TFBUILD_PRACTICE_OPTS",
                .safeSettings = {},
                .guards = {},
                .everydayModels = {"dense"}};
    }
    return {.id = "zentf",
            .name = "zentf",
            .package = "zentf",
            .library = "libamdcpu_plugin.so",
            .sharedLibrary = "libamdcpu_plugin_cc.so",
            .threadLibrary = "libiomp5.so",
            .threadLibraryLink = "libomp.so.5",
            .opPrefix = "_Zen",
            .activationLine = "ZenDNN custom operations are on",
            .activation = {{"TF_ENABLE_ZENDNN_OPTS", "1"}, {"TF_ENABLE_ONEDNN_OPTS", "0"}},
            .switchVariable = "TF_ENABLE_ZENDNN_OPTS",
            .safeSettings = tables().safeSettings,
            .guards = {"zentf_guard.py"},
            .everydayModels = {"dense", "convolution", "attention", "embedding"}};
}

} // namespace tfb::zentf
