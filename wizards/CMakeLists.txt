file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)

add_library(tfbuild_wizards STATIC ${sources})
set_target_properties(tfbuild_wizards PROPERTIES AUTOMOC ON)
target_link_libraries(tfbuild_wizards PUBLIC tfbuild_ui)
target_precompile_headers(tfbuild_wizards REUSE_FROM tfbuild_ui)
