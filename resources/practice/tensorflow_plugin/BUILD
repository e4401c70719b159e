cc_binary(
    name = "libpractice_plugin.so",
    srcs = [
        "src/kernel.cc",
        "src/optimizer.cc",
    ],
    copts = ["-std=c++17"],
    linkshared = True,
    visibility = ["//visibility:public"],
    deps = ["@local_config_tf//:c_api"],
)
