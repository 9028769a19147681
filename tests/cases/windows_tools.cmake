# On Windows: NVRTC, links, the device query, tests, the command line, and a missing host compiler.
include("${ROOT}/tests/support/broken.cmake")
use_own_store()

set(ENV{MSVC_PATH} W:/nowhere)
is_diagnosed(CUDA "finds no host compiler.*Native Tools Command Prompt")
expect_no_match("${output}" "WINEPREFIX")
unset(ENV{MSVC_PATH})

set(SOURCE "${WORK}/my project")
set(BUILD "${WORK}/my build")
set(LANGUAGES CXX)
file(
  WRITE
  "${SOURCE}/jit.cpp"
  "#include <nvrtc.h>\nint main() { int a, b; return nvrtcVersion(&a, &b); }\n"
)
file(WRITE "${SOURCE}/wrong.cu" "int b = nope; // expect-error\n")
scenario([=[
  gpuprobe_enable(CUDA FALLBACK 80-real)
  gpuprobe_enable(NVRTC)
  gpuprobe_check_features(NVRTC cp_async tma)
  expect_equal("${GPUPROBE_NVRTC_HAS_CP_ASYNC} ${GPUPROBE_NVRTC_HAS_TMA}" "TRUE FALSE")
  add_executable(jit jit.cpp)
  target_link_libraries(jit PRIVATE GPUProbe::NVRTC)

  gpuprobe_define_feature(unlinked HOST CODE "int missing();\nint main() { return missing(); }")
  gpuprobe_check_features(CUDA api_launch_ex unlinked)
  expect_equal("${GPUPROBE_CUDA_HAS_API_LAUNCH_EX} ${GPUPROBE_CUDA_HAS_UNLINKED}" "TRUE FALSE")
  gpuprobe_check_flags(CUDA flags LINK /OPT:REF -bogus)
  expect_variable(flags /OPT:REF)
  enable_testing()
  gpuprobe_add_reject_test(CUDA NAME rejects SOURCE wrong.cu)

  # What the answers are watched by.
  _gpuprobe_compiler_facts(facts CUDA)
  _gpuprobe_fields(${facts} host_compiler system_directories watch)
  _gpuprobe_watched_files(files ${watch})
  expect_match("${host_compiler}" "^W:/vs/.*/cl.exe$")
  expect_match("${system_directories}" "W:/Program Files/CUDA/include;" "W:/vs/include")
  expect_match("${files}" "/ptxas.exe" "/cicc.exe" "/c1xx.dll")
  _gpuprobe_look_up_toolchain(_ context NVRTC)
  _gpuprobe_fields(${context} facts)
  _gpuprobe_fields(${facts} compiler)
  expect_match("${compiler}" "/nvrtc64_130_0.dll$")
]=] -DCMAKE_BUILD_TYPE=Release
)
expect_match("${output}" "no driver is installed")
build()
run(${WINE} ctest --test-dir "${DRIVE}${BUILD}" --output-on-failure --no-tests=error)

# The engine that Visual Studio has, with a folder as Windows writes it.
file(WRITE "${SOURCE}/my headers/own.h" "")
scenario([=[
  gpuprobe_enable(CUDA FROM 80-real)
  cmake_path(NATIVE_PATH CMAKE_SOURCE_DIR folder)
  gpuprobe_define_feature(own OPTIONS "-I${folder}\\my headers" CODE "#include <own.h>\n__global__ void k() {}")
  gpuprobe_check_features(CUDA own tma)
  expect_equal("${GPUPROBE_CUDA_HAS_OWN} ${GPUPROBE_CUDA_HAS_TMA}" "TRUE FALSE")
]=] -DCMAKE_BUILD_TYPE=Release -DGPUPROBE_ENGINE=simple
)

# Installed, and with a list that cmd would split.
run(${CMAKE} -G Ninja -S "${DRIVE}${ROOT}" -B package -DGPUPROBE_PRINT_REPORT=OFF)
run(${CMAKE} --install package --prefix "my prefix")
file(
  WRITE
  "${WORK}/ask.cmd"
  "@\"my prefix\\bin\\gpuprobe.cmd\" covers cuda 80-real;90,100-real %1\r\n"
)
run(${WINE} cmd /c ask.cmd 12.0)
expect_match("${stdout}" "^yes: 12.0 loads 90-virtual")
run(${WINE} cmd /c ask.cmd 7.5 EXIT 1)
file(
  WRITE
  "${WORK}/ask.cmd"
  "@\"my prefix\\bin\\gpuprobe.cmd\" archs cuda \"8.0 9.0\" --requires=tma\r\n"
)
run(${WINE} cmd /c ask.cmd)
expect_match("${stdout}" "^90-real $")

# The stand-in for MSVC has no C++ library, so MinGW builds the inspector that a package would bring.
include("${ROOT}/cmake/GPUProbe.cmake")
_gpuprobe_inspector_name(name)
file(MAKE_DIRECTORY "${WORK}/my prefix/libexec/gpuprobe")
run("${CMAKE_COMMAND}" -S "${ROOT}/inspector" -B inspector -G Ninja -DCMAKE_SYSTEM_NAME=Windows
    -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++ "-DCMAKE_CXX_FLAGS=-static -Wall -Wextra -Werror"
)
run("${CMAKE_COMMAND}" --build inspector)
file(COPY_FILE "${WORK}/inspector/inspect.exe" "${WORK}/my prefix/libexec/gpuprobe/${name}.exe")
file(
  WRITE
  "${WORK}/ask.cmd"
  "@\"my prefix\\bin\\gpuprobe.cmd\" covers cuda \"W:\\Program Files\\CUDA\\lib\" RTX 3090\r\n"
)
run(${WINE} cmd /c ask.cmd)
expect_match("${stdout}" "^yes: 8.6 .RTX3090. loads all of the fat binaries in W:")

# `check` has CMake unpack the package.
run(${WINE} cmake -E chdir "W:/Program Files/CUDA" cmake -E tar cf "Z:${WORK}/my package.zip" --format=zip lib)
file(
  WRITE
  "${WORK}/ask.cmd"
  "@\"my prefix\\bin\\gpuprobe.cmd\" check \"my package.zip\" --on \"RTX 3090\"\r\n"
)
run(${WINE} cmd /c ask.cmd)
expect_match("${stdout}" "^ RTX3090 my package.zip yes")
