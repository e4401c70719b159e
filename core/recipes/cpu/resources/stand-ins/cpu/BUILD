package(default_visibility = ["//visibility:public"])

exports_files(["package.py"])

cc_binary(
    name = "squares.so",
    srcs = ["squares.c"],
    copts = ["-O3"],
    linkshared = True,
)
