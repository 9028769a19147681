# The figures of kernels equal the runtime's, and launches confirm their states.
include("${ROOT}/tests/support/gpu.cmake")
include("${ROOT}/tests/support/kernels.cmake")

# The shapes that may be launched with a pointer to zeros. Those that trap end their process.
set(
  main
  [[
  #include <dlfcn.h>
  #include <cstdio>
  #include <cstring>
  int main(int, char **arguments) {
    const void *kernel = dlsym(RTLD_DEFAULT, arguments[2]);
    if (!strcmp(arguments[1], "figures")) {
      cudaFuncAttributes it;
      if (cudaFuncGetAttributes(&it, kernel))
        return 1;
      return !printf("%d %zu %zu %d", it.numRegs, it.localSizeBytes, it.sharedSizeBytes, it.maxThreadsPerBlock);
    }
    int *p, n = 1, result = 0;
    cudaMalloc(&p, 8192);
    cudaMemset(p, 0, 8192);
    void *values[] = {&p, &n};
    const cudaError_t launch = cudaLaunchKernel(kernel, 1, atoi(arguments[3]), values, 0, 0);
    cudaMemcpy(&result, p, sizeof result, cudaMemcpyDeviceToHost);
    fprintf(stderr, "%s.", launch ? "refused" : result ? "worked" : "did nothing");
  }
]]
)
file(WRITE "${WORK}/main.cu" "${main}")
set(
  sources
  main.cu
  "${KERNELS}/shapes.cu"
  "${KERNELS}/figures.cu"
  -Xlinker=-E
  -device-entity-has-hidden-visibility=false
  -ldl
  -DNEWER_CUDA_ARCH=1000
)
set(newer -gencode=arch=compute_100,code=sm_100)
run(nvcc ${sources} -gencode=arch=compute_90,code=sm_90 ${newer} -o plain)
run(nvcc ${sources} -gencode=arch=compute_90,code=sm_90 ${newer} -rdc=true -o separable)
run(nvcc ${sources} -gencode=arch=compute_80,code=compute_80 ${newer} -o jit)

function(expect_launch program name threads outcome)
  run(./${program} launch ${name} ${threads})
  expect_match("${program} ${name}: ${stderr}" " ${outcome}[.]$")
endfunction()

function(expect_figures program name image)
  foreach(member IN ITEMS registers stack shared max_threads)
    string(JSON ${member} GET "${image}" ${member})
  endforeach()
  run(./${program} figures ${name})
  if(name STREQUAL "recursive" OR stack STREQUAL "")
    set(stack "[0-9]+")
  endif()
  expect_match("${program} ${name}: ${stdout}" ": ${registers} ${stack} ${shared} ${max_threads}$")
  if(name MATCHES "^(registers_|bounded)")
    math(EXPR too_many "${max_threads} + 1")
    expect_launch(${program} ${name} ${max_threads} "(worked|did nothing)")
    expect_launch(${program} ${name} ${too_many} refused)
  endif()
endfunction()

foreach(program IN ITEMS plain separable jit)
  run("${gpuprobe}" kernels ${program} --on H100 --json)
  string(JSON kernels GET "${stdout}" files 0 kernels)
  string(JSON count LENGTH "${kernels}")
  expect_equal(${count} 43)
  foreach(index RANGE 42)
    string(JSON name GET "${kernels}" ${index} symbol)
    string(JSON image GET "${kernels}" ${index} images 0)
    string(JSON state GET "${image}" state)
    if(state STREQUAL "missing")
      expect_launch(${program} ${name} 1 refused)
    elseif(state STREQUAL "stub")
      expect_launch(${program} ${name} 1 "did nothing")
    elseif(name MATCHES "^real_(store|atomic|exchange|call|.*and_store)$")
      expect_launch(${program} ${name} 1 worked)
    endif()
    if(NOT program STREQUAL "jit" AND NOT state STREQUAL "missing")
      expect_figures(${program} ${name} "${image}")
    endif()
  endforeach()
  expect_kernels(shapes ${program} 100 --match "^(stub|real|empty|missing)_")
endforeach()
