# What a lane's compiler builds: the list equals that of the vendor's tools, and the image tests hold.
include("${ROOT}/tests/support/inspector.cmake")

set(
  facts
  "75-real 80"
  cp_async
  -Xfatbin=-compress-all
  cuda_runtime.h
  80
  75
)
if(TC STREQUAL "HIP")
  set(
    facts
    "gfx90a:xnack+ gfx1030"
    mfma
    --offload-compress
    hip/hip_runtime.h
    MI250X
    gfx1030
  )
elseif(LANE MATCHES "^clang")
  set(
    facts
    "75-real 80"
    cp_async
    -Xcuda-fatbinary=--compress-all
    cuda_runtime.h
    80
    75
  )
endif()
list(
  POP_FRONT
  facts
  list
  feature
  compress
  header
  having
  lacking
)

file(
  WRITE
  "${SOURCE}/all.cu"
  "#include <${header}>\n__global__ void everywhere(int *p) { *p = 1; }\n"
)
file(
  WRITE
  "${SOURCE}/a long name.cu"
  "#include <${header}>\n__global__ void fast(int *p) { *p = 2; }\n"
)
file(WRITE "${SOURCE}/main.cu" "int main() {}\n")
set(
  body
  "gpuprobe_enable(${TC} FROM ${list})
  enable_testing()
  set_source_files_properties(all.cu main.cu \"a long name.cu\" PROPERTIES LANGUAGE ${TC})
  gpuprobe_check_flags(${TC} _ ${compress} TARGET compressed)
  add_library(static STATIC all.cu)
  add_library(shared SHARED all.cu)
  target_link_libraries(shared PRIVATE compressed)
  add_executable(program main.cu)
  target_link_libraries(program PRIVATE -Wl,--whole-archive static -Wl,--no-whole-archive)
  foreach(target IN ITEMS static shared)
    gpuprobe_target_sources(\${target} REQUIRES ${feature} SOURCES \"a long name.cu\")
  endforeach()
  foreach(target IN ITEMS static shared program)
    gpuprobe_add_image_test(\${target})
  endforeach()"
)
scenario("${body}")
build()
run(ctest --test-dir build --output-on-failure)
expect_match("${output}" "0 tests failed out of 3")

# LLVM's bundler reads one bundle at a time, so it gets the section of each object.
function(expect_as_bundler file)
  file(STRINGS "${BUILD}/CMakeCache.txt" compiler REGEX "^CMAKE_HIP_COMPILER:")
  string(REGEX REPLACE "^.*=" "" compiler "${compiler}")
  run("${compiler}" -print-prog-name=clang-offload-bundler)
  string(STRIP "${stdout}" bundler)
  set(images "")
  foreach(object IN LISTS ARGN)
    run(objcopy -O binary --only-section=.hip_fatbin "${object}" bundle)
    run("${bundler}" --list --type=o --input=bundle)
    string(REGEX MATCHALL "gfx[^\n]+" more "${stdout}")
    list(APPEND images ${more})
  endforeach()
  counted(theirs "${images}")
  inspected(ours "${file}")
  expect_equal("${file}: ${ours}" "${file}: ${theirs}")
  return(PROPAGATE ours)
endfunction()

file(GLOB static_objects "${BUILD}/CMakeFiles/static.dir/*.o")
file(GLOB shared_objects "${BUILD}/CMakeFiles/shared.dir/*.o")
list(GET shared_objects 0 object)
set(files "${object}" "${BUILD}/libstatic.a" "${BUILD}/libshared.so" "${BUILD}/program")
set(parts object static_objects shared_objects static_objects)
foreach(file part IN ZIP_LISTS files parts)
  if(TC STREQUAL "HIP")
    expect_as_bundler("${file}" ${${part}})
  else()
    expect_as_cuobjdump("${file}")
  endif()
  expect_match("${ours}" " [1-9]")
endforeach()

prints("^yes: .* all of the fat binaries in build/program .2 of 2.: 2 natively" covers ${TC} build/program ${having})
prints("^no: .* only some .* no image is for this device a.long.name.cu.o cure: add ${lacking} "
       covers ${TC} build/libstatic.a ${lacking} EXIT 1
)
prints("^no: .* only some .* fast.int.. cure: " covers ${TC} build/libshared.so ${lacking} EXIT 1)
prints("as expected" inspect build/libshared.so build/program --expect "${list}")

# The library loses its narrowed source, and the program's copy of that is then nobody's.
run(ar cr "${WORK}/whole.a" "${BUILD}/CMakeFiles/static.dir/all.cu.o")
file(COPY_FILE "${WORK}/whole.a" "${BUILD}/libstatic.a")
run(ctest --test-dir build --output-on-failure -R "static|program" EXIT nonzero)
expect_match("${output}" "libstatic.a does not hold .* nothing is built for (80|gfx90a:xnack.), which was planned"
             "program does not hold .* built for (80|gfx90a:xnack.), which was not planned fast"
)
