"""Write .tf_configure.bazelrc from the environment's answers."""

import os
from pathlib import Path

# As in TensorFlow's, these reach the tools that the build makes for itself too.
flags = os.environ["CC_OPT_FLAGS"].split()
Path(".tf_configure.bazelrc").write_text(
    "".join(f"build:opt --copt={one} --host_copt={one}\n" for one in flags)
)
print("Configuration finished")
