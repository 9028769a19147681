# The inspector's own tests, and then its fuzz targets on files from real compilers, all under the
# sanitizers. FUZZ_ROUNDS and FUZZ_SEED in the environment make a longer or another run.
include("${ROOT}/tests/support/inspector.cmake")

file(WRITE "${WORK}/k.cu" "__global__ void kernel(int *p) { *p = 1; }\n")
file(
  WRITE
  "${WORK}/k.hip"
  "#include <hip/hip_runtime.h>\n__global__ void kernel(int *p) { *p = 1; }\n"
)
run(nvcc -c k.cu -arch=sm_90a -o plain.o)
run(nvcc -rdc=true -shared -cudart=none -Xcompiler=-fPIC,-s k.cu -o device-linked.so)
run(nvcc -fatbin k.cu -arch=sm_100f -Xfatbin=-compress-all -o zstd.fatbin)
run(nvcc -fatbin k.cu -Xfatbin=-compress-all --compress-mode=speed -o lz4.fatbin)
set(
  hip
  clang++-19
  -x
  hip
  k.hip
  "--rocm-path=${TOOLS}/hip-6"
  "--rocm-device-lib-path=${TOOLS}/hip-6/lib/amdgcn/bitcode"
  -isystem
  "${TOOLS}/hip-6/include"
  --offload-arch=gfx90a,gfx1100
  -c
)
run(${hip} -o hip.o)
run(${hip} --offload-compress --cuda-device-only -o compressed.bundle)
run(${hip} -fgpu-rdc -o rdc.o)
run(clang-offload-bundler-19 --unbundle --type=o --input=compressed.bundle --targets=hipv4-amdgcn-amd-amdhsa--gfx90a --output=one.hsaco)
file(COPY_FILE "${WORK}/hip.o" "${WORK}/an object with a long name.o")
run(ar crs both.a plain.o "an object with a long name.o")

# What no lane's compiler writes: the first version of a compressed bundle, with zlib.
run(objcopy -O binary --only-section=.hip_fatbin hip.o plain.bundle)
run(python3 -c "import struct, zlib
plain = open('plain.bundle', 'rb').read()
one = b'CCOB' + struct.pack('<HHIQ', 1, 0, len(plain), 0) + zlib.compress(plain)
open('zlib.bundle', 'wb').write(one + bytes(7) + one)"
)

# COFF, as small as it gets.
file(WRITE "${WORK}/coff.s" ".section .nv_fatbin\n.incbin \"zstd.fatbin\"\n")
run(x86_64-w64-mingw32-as coff.s -o small.obj)
run(x86_64-w64-mingw32-as -mbig-obj coff.s -o big.obj)
run(x86_64-w64-mingw32-ld -shared --entry=0 small.obj -o linked.dll)

foreach(file IN ITEMS small.obj big.obj linked.dll)
  prints("as expected" inspect ${file} --expect "100f 100-virtual")
endforeach()
prints("gfx90a 2 [0-9]+ gfx1100 2 " inspect zlib.bundle)
prints("as expected" inspect rdc.o compressed.bundle --expect gfx90a,gfx1100)
prints("^yes: " covers hip one.hsaco MI210)

run(nvcc -ptx k.cu -o k.ptx)
run(nvcc -cubin k.cu -arch=sm_90a -o k.cubin)
run("${CMAKE}" -E tar cf k.zip --format=zip k.cu k.hip)
file(CREATE_LINK k.cu "${WORK}/link" SYMBOLIC)
run("${CMAKE}" -E tar cf k.tar k.cu link)
run("${CMAKE}" -E tar tvf k.tar)
file(WRITE "${WORK}/listing" "${stdout}")
file(WRITE "${WORK}/METADATA" "Metadata-Version: 2.1\nName: alpha\nVersion: 2.1\n\nName: other\n")
file(WRITE "${WORK}/RECORD" "a/_C.so,sha256=0,1\n\"a/b,\"\"c.so\",,\n")
file(WRITE "${WORK}/index.json" [[{"about": {"name": 1}, "name": "a\u00e9", "files": ["x", "y"]}]])
file(WRITE "${WORK}/symbol" "\n_ZN2at12_GLOBAL__N_16kernelINS_3AddIfEELi4EEEvT_PS2_")
file(WRITE "${WORK}/names" "lib/*_sm[7-9]?.so\nlib/ops_sm80_cuda12.4_gfx90a-xnack-.so")

run("${CMAKE}" -S "${ROOT}/inspector/tests" -B build -G Ninja -DCMAKE_CXX_COMPILER=clang++-19)
run("${CMAKE}" --build build)
run("${WORK}/build/unit_tests" --gtest_brief=1)
expect_match("${output}" "PASSED +. [1-9][0-9]+ tests")

string(REGEX MATCH "[0-9]+" seed "$ENV{FUZZ_SEED} 1")
string(REGEX MATCH "[0-9]+" rounds "$ENV{FUZZ_ROUNDS} 2000")

# Each <format> has a corpus of its own, so that small files get as many rounds as large ones.
function(fuzz format target)
  list(TRANSFORM ARGN PREPEND "${WORK}/")
  file(COPY ${ARGN} DESTINATION "${WORK}/corpus/${format}")
  set(ENV{FUZZ_TARGET} ${target})
  run("${WORK}/build/fuzz" -seed=${seed} -runs=${rounds} -timeout=20 corpus/${format})
  # Changed inputs reached code that the seeds did not.
  expect_match("${output}" "NEW +cov: .*Done [0-9]+ runs")
endfunction()

fuzz(elf file plain.o device-linked.so)
fuzz(coff file small.obj big.obj linked.dll)
fuzz(archive file both.a)
fuzz(fat_binary file zstd.fatbin lz4.fatbin)
fuzz(bundle file hip.o compressed.bundle zlib.bundle rdc.o)
fuzz(loose_image file one.hsaco k.cubin k.ptx)
fuzz(zip zip k.zip)
fuzz(listing listing listing)
fuzz(manifests manifests METADATA RECORD index.json)
fuzz(names names names symbol)
