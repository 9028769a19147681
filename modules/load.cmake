# Loads every module. docs/design.md says what each folder is for.

block()
  include("${CMAKE_CURRENT_LIST_DIR}/../cmake/GPUProbeVersion.cmake")
  cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
  get_filename_component(root "${root}" ABSOLUTE)
  set_property(GLOBAL PROPERTY _gpuprobe_self.version ${GPUProbe_VERSION})
  set_property(GLOBAL PROPERTY _gpuprobe_self.root "${root}")

  include("${root}/modules/support/files.cmake")
  foreach(
    folder
    IN
    ITEMS
      support
      architectures
      adapters
      engine
      toolchain
      features
      run
      selection
      checks
      report
      build
      .
  )
    _gpuprobe_glob(files "${root}/modules/${folder}" "*.cmake")
    list(REMOVE_ITEM files load.cmake files.cmake)
    foreach(file IN LISTS files)
      include("${root}/modules/${folder}/${file}")
    endforeach()
  endforeach()
endblock()
