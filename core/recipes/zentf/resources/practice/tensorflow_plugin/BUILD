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

# For C++ and Java. Like zentf's, it needs a second library beside it.
cc_binary(
    name = "libpractice_plugin_cc.so",
    srcs = [
        "src/kernel.cc",
        "src/optimizer.cc",
        "src/start_runtime.cc",
        ":libpractice_runtime.so",
    ],
    copts = ["-std=c++17"],
    linkshared = True,
    deps = ["@local_config_tf//:c_api"],
)

cc_binary(
    name = "libpractice_runtime.so",
    srcs = ["src/runtime.cc"],
    linkshared = True,
)
