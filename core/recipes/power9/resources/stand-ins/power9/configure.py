"""Write .tf_configure.bazelrc from the environment's answers."""

import os
from pathlib import Path

flags = os.environ["CC_OPT_FLAGS"].split()
Path(".tf_configure.bazelrc").write_text("".join(f"build:opt --copt={flag}\n" for flag in flags))
print("Configuration finished")
