"""Gives the package the version that the build is meant to stand for."""

def _version(context):
    context.file("BUILD", 'exports_files(["version.py"])')
    context.file("version.py", "__version__ = %r" % context.os.environ["PRACTICE_VERSION"])

version = repository_rule(implementation = _version, environ = ["PRACTICE_VERSION"])
