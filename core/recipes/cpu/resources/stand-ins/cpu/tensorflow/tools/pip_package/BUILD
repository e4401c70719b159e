genrule(
    name = "stand_in",
    srcs = ["//:python/package.py", "@practice_version//:version.py"],
    outs = ["__init__.py"],
    cmd = "cat $(SRCS) >$@",
)

genrule(
    name = "wheel",
    srcs = ["//:squares.so", ":stand_in"],
    outs = ["wheel_house/tfbuild_practice_cpu-0.1-py3-none-any.whl"],
    cmd = "python $(location make_wheel.py) $@ $(SRCS)",
    tools = ["make_wheel.py"],
)
