# `kernels`, `check` and `diff` on files with stubs.
include("${ROOT}/tests/support/kernels.cmake")

# nvcc_for(<list> <argument>...)
function(nvcc_for list)
  list(TRANSFORM list REPLACE "^(.*)-real$" "-gencode=arch=compute_\\1,code=sm_\\1")
  list(TRANSFORM list REPLACE "^(.*)-virtual$" "-gencode=arch=compute_\\1,code=compute_\\1")
  run(nvcc ${list} ${ARGN})
endfunction()

nvcc_for("80-real;90-real" -fatbin "${KERNELS}/dot.cu" -o both.fatbin)
nvcc_for("80-virtual;90-real" -fatbin "${KERNELS}/dot.cu" -o ptx.fatbin)
nvcc_for("90a-real;120-real" -fatbin "${KERNELS}/dot.cu" -DNEEDS_FORM -o form.fatbin)
nvcc_for(80-real -fatbin "${KERNELS}/dot.cu" -o alone.fatbin)
nvcc_for(90-real -fatbin "${KERNELS}/dot.cu" -o good.fatbin)

prints("80-real 1 1 0 0 .* 90-real 1 0 0 0 .* Stubs: dot.int.. in 80-real; real in 90-real " kernels both.fatbin)
prints("B200 takes 80-virtual. .* dot.int.. 80-virtual stub [0-9]+ - - - - - $" kernels ptx.fatbin --on B200 --stubs)
prints("^both.fatbin: 0 kernels with a stub" kernels both.fatbin --on H100 --stubs)
prints("T4 takes no image" kernels both.fatbin --on T4)
prints("dot.int.. in 120-real; real in 90a-real" kernels form.fatbin)
prints("dot.int.. in 80-real; it can only trap" kernels alone.fatbin)
prints("1 kernel matched" kernels both.fatbin --match "^dot$" --sort Max-Threads)
prints("1 kernel matched" kernels both.fatbin --match "dot(int*)" --sort regs)
complains(2 "'dot.' is not a regular expression" kernels both.fatbin --match "dot(")
complains(2 ".*regster.*registers" kernels both.fatbin --sort regster)
complains(2 "none.so is not a file" kernels none.so)

prints("yes yes .*both.fatbin on A100: 1 kernel is a stub in the code for 8.0 of both.fatbin: dot.int... It is real in 9.0. $"
       check both.fatbin --on A100,H100
)
prints("yes .JIT. .* on B200: 1 kernel is a stub in the PTX for 8.0 " check ptx.fatbin --on B200)
prints("part yes .* Look for an #if" check both.fatbin --on A100,H100 --strict EXIT 1)
prints("part .* It can only trap" check alone.fatbin --on A100 --strict EXIT 1)
prints("\"stubs\" : 1,.*\"stubs\" : 0," check form.fatbin --on "RTX 5090,H100" --json)

# After a device link, the PTX is that of its inputs. A source that was not built for an architecture
# does not make its kernels missing there.
set(relocatable -rdc=true -Xcompiler=-fPIC -DNEWER_CUDA_ARCH=900)
nvcc_for("80-real;80-virtual;90-real" ${relocatable} -c "${KERNELS}/shapes.cu" -o shapes.o)
nvcc_for(90-real ${relocatable} -c "${KERNELS}/figures.cu" -o figures.o)
nvcc_for("80-real;90-real" ${relocatable} -shared shapes.o figures.o -o linked.so)
expect_kernels(shapes linked.so 90 --match "^(stub|real|empty|missing)_")
prints("on A100: 11 kernels are stubs and 1 is missing in the code for 8.0 " check linked.so --on A100)
prints("on B200: 11 kernels are stubs and 1 is missing in the PTX for 8.0 " check linked.so --on B200 EXIT 1)
prints("recursive 90-real code [0-9]+ - - - - - $" kernels figures.o --match recursive)
prints("recursive 90-real code [0-9]+ [0-9]+ - 0 [0-9]+ [0-9]+ $" kernels linked.so --match recursive)
prints("max_threads registers_170 .* registers_100 .* registers_70 " kernels figures.o --sort registers)

file(
  WRITE
  "${WORK}/caller.cu"
  "__device__ void heavy(float *);\n__global__ void caller(float *p) { heavy(p); }\n"
)
file(
  WRITE
  "${WORK}/heavy.cu"
  "#include \"${KERNELS}/figures.cu\"\n__device__ void heavy(float *p) { keep_values<100>(p); }\n"
)
nvcc_for(90-real ${relocatable} -maxrregcount=32 -shared caller.cu heavy.cu -o spilling.so)
prints("caller.float.. 90-real code [0-9]+ 32 [0-9]+ 0 [1-9][0-9]+ 1024 $" kernels spilling.so --match caller)

# `check` reads only the start of a large image that the device does not take.
file(
  WRITE
  "${WORK}/large.cu"
  "__device__ int table[200000] = {1};\n__global__ void first() { table[1] = 1; }
  #if __CUDA_ARCH__ != 800\n__global__ void second() { table[2] = 1; }\n#endif\n"
)
nvcc_for("80-real;90-real" -fatbin large.cu -Xfatbin=-compress-all -o large.fatbin)
prints("1 kernel is missing in the code for 8.0 of large.fatbin: second" check large.fatbin --on A100)
prints("\"stubs\" : 0," check large.fatbin --on H100 --json)

prints("Gained: 8.0, 8.6 and 8.9. .*from 0 to 1 on 8.0.* 80-real - .* dot.int.. [+].* new, and stub in 80-real"
       diff good.fatbin both.fatbin EXIT 1
)
prints("^- From .* Lost: 8.0.* [|] image [|] before " diff both.fatbin good.fatbin --markdown EXIT 1)
prints("No kernel changed" diff both.fatbin both.fatbin)
prints("ran on. No kernel changed" diff good.fatbin both.fatbin --on H100)
prints("dot.int.. .* was stub, and no longer built in 80-real" diff both.fatbin good.fatbin EXIT 1)
nvcc_for(90-virtual -fatbin "${KERNELS}/dot.cu" -o new-ptx.fatbin)
prints("dot.int.. .* code to stub in 80-virtual" diff new-ptx.fatbin ptx.fatbin --on B200 EXIT 1)
prints("gpuprobe-diff" diff both.fatbin ptx.fatbin --json EXIT 1)
nvcc_for(90-real -fatbin "${KERNELS}/figures.cu" -o before.fatbin)
nvcc_for(90-real -fatbin "${KERNELS}/figures.cu" -maxrregcount=64 -o after.fatbin)
prints("change registers_170 [+][^_]* registers [0-9]+ to 64, stack 0 to [0-9]+, spills 0 to .* registers_100 "
       diff before.fatbin after.fatbin EXIT 1
)
expect_no_match("${stdout}" "with_shared")
complains(2 "One of .* is a report, and the other is not" diff both.fatbin "${ROOT}/tests/data/report-v1.json")
complains(2 "none.so is not a file" diff none.so both.fatbin)

# Names that hold a hash of their file's path are the same kernels in another folder.
foreach(folder IN ITEMS one two)
  file(
    WRITE
    "${WORK}/${folder}/${folder}.cu"
    "namespace { __global__ void k(int *p) { *p = 1; } }\nvoid *address = (void *)k;\n"
  )
  run(nvcc -cubin ${folder}/${folder}.cu -o ${folder}/k.cubin)
endforeach()
prints("No kernel changed" diff one two)
