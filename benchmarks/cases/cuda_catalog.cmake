features_of(features NVIDIA)
compare_with_loop("CUDA catalog, 6 architectures" CUDA "${features}" "75;80;89;90a;100f;120" 13 72)
