features_of(features AMD)
compare_with_loop(
  "HIP catalog, 4 architectures" HIP "${features}" "gfx906;gfx908;gfx90a;gfx1030" 7 30
)
