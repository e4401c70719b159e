"""Turns the --repo_env flags into @settings//:values.bzl."""

NAMES = [
    "HERMETIC_CUDA_COMPUTE_CAPABILITIES",
    "HERMETIC_CUDA_VERSION",
    "HERMETIC_CUDNN_VERSION",
    "PRACTICE_HOST_COMPILER",
    "PRACTICE_NVCC",
    "PRACTICE_VERSION",
]

def _settings(context):
    if not context.os.environ.get("PRACTICE_CUDA_WHEEL"):
        fail("The wheel needs --config=cuda_wheel.")
    context.file("BUILD")
    context.file("values.bzl", "VALUES = %r" % {name: context.os.environ.get(name, "") for name in NAMES})

settings = repository_rule(implementation = _settings, environ = NAMES + ["PRACTICE_CUDA_WHEEL"])
