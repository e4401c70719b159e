#include "core/recipes/zentf/plugin.h"

#include "core/base/tr.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {

Plugin pluginFor(bool practice)
{
    if (practice) {
        return {"practice",
                Tr::tr("the practice plug-in"),
                "tfbuild_practice",
                "libpractice_plugin.so",
                "libpractice_plugin_cc.so",
                "libpractice_runtime.so",
                "libpractice_runtime.so.1",
                "_Practice",
                "Practice plug-in operations are on",
                {{"TFBUILD_PRACTICE_OPTS", "1"}, {"TF_ENABLE_ONEDNN_OPTS", "0"}},
                "TFBUILD_PRACTICE_OPTS",
                {},
                {},
                {"dense"}};
    }
    return {"zentf",
            "zentf",
            "zentf",
            "libamdcpu_plugin.so",
            "libamdcpu_plugin_cc.so",
            "libiomp5.so",
            "libomp.so.5",
            "_Zen",
            "ZenDNN custom operations are on",
            {{"TF_ENABLE_ZENDNN_OPTS", "1"}, {"TF_ENABLE_ONEDNN_OPTS", "0"}},
            "TF_ENABLE_ZENDNN_OPTS",
            tables().safeSettings,
            {"zentf_guard.py"},
            {"dense", "convolution", "attention", "embedding"}};
}

} // namespace tfb::zentf
