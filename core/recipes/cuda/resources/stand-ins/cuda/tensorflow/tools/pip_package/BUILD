load("@settings//:values.bzl", "VALUES")

CODES = VALUES["HERMETIC_CUDA_COMPUTE_CAPABILITIES"].split(",")

genrule(
    name = "kernels",
    srcs = ["//:kernel.cu"],
    outs = ["libkernels.so"],
    cmd = "'%s' -ccbin '%s' -allow-unsupported-compiler -shared -Xcompiler -fPIC %s $< -o $@" % (
        VALUES["PRACTICE_NVCC"],
        VALUES["PRACTICE_HOST_COMPILER"],
        " ".join(["-gencode arch=%s,code=%s" % (code.replace("sm", "compute"), code) for code in CODES]),
    ),
    message = "Compiling kernel.cu for",
)

genrule(
    name = "stand_in",
    outs = ["__init__.py"],
    cmd = """cat >$@ <<'END'
from types import SimpleNamespace

__version__ = %r
sysconfig = SimpleNamespace(get_build_info=lambda: %r)
END""" % (VALUES["PRACTICE_VERSION"], {
        "is_cuda_build": True,
        "cuda_version": VALUES["HERMETIC_CUDA_VERSION"],
        "cudnn_version": VALUES["HERMETIC_CUDNN_VERSION"],
        "cuda_compute_capabilities": CODES,
    }),
)

genrule(
    name = "wheel",
    srcs = [":kernels", ":stand_in"],
    outs = ["wheel_house/tfbuild_practice_cuda-0.1-py3-none-any.whl"],
    cmd = "python $(location make_wheel.py) $@ $(SRCS)",
    tools = ["make_wheel.py"],
)
