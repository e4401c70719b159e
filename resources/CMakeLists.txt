file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER files EXCLUDE REGEX "^CMakeLists.txt$|__pycache__")

add_library(tfbuild_resources STATIC ${EMPTY_SOURCE})
target_link_libraries(tfbuild_resources PUBLIC Qt6::Core)
qt_add_resources(tfbuild_resources data PREFIX / FILES ${files})

file(GLOB folders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/recipes/*)
foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/resources/*)
    list(FILTER files EXCLUDE REGEX "__pycache__")
    qt_add_resources(tfbuild_resources ${name} PREFIX / BASE ${folder}/resources FILES ${files})
endforeach()
