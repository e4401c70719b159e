"""Stand-ins for TensorFlow's downloads."""

def _unpacked(context):
    context.execute(["cp", "-R", "%s/archives/%s/." % (context.workspace_root, context.name), "."])
    context.file("BUILD", 'filegroup(name = "files", srcs = glob(["**"]), visibility = ["//visibility:public"])')

unpacked = repository_rule(implementation = _unpacked)

def cuda_json_init():
    fail("Platform linux-ppc64le is not supported for cuda_cudart.")
