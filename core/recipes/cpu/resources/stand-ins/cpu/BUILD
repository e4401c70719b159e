package(default_visibility = ["//visibility:public"])

exports_files(["python/package.py"])

cc_binary(
    name = "squares.so",
    srcs = ["squares.c"],
    copts = ["-O3"],
    linkshared = True,
)
