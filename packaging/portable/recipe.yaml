# For rattler-build, which scripts/package runs on what bundle.py has gathered. The packages hold their own libraries,
# so the command brings no display library, and neither clashes with what TensorFlow pins in the same environment.
context:
  version: ${{ env.get("TFBUILD_VERSION") }}
  bundles: ${{ env.get("TFBUILD_BUNDLES") }}

recipe:
  name: tfbuild
  version: ${{ version }}

build:
  dynamic_linking:
    binary_relocation: false

about:
  summary: Build TensorFlow for your hardware, and prove that it works
  license: MIT AND LicenseRef-Bundled-Libraries

outputs:
  - package:
      name: tfbuild
    source:
      path: ${{ bundles }}/headless
      use_gitignore: false
    build:
      script: cp -RP bin lib share "$PREFIX"
    requirements:
      run:
        - __glibc >=2.28

  - package:
      name: tfbuild-gui
    source:
      path: ${{ bundles }}/window
      use_gitignore: false
    build:
      script: cp -RP bin lib share "$PREFIX"
    requirements:
      run:
        - ${{ pin_subpackage("tfbuild", exact=True) }}
