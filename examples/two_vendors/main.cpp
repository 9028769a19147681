#include <matmul/matmul.hpp>

#include <cstdio>
#include <random>

namespace {

constexpr unsigned n = 128;
constexpr int skipped = 77;

// Small whole numbers are exact in half precision, so every kernel must give the same product.
std::vector<float> random_matrix(unsigned seed) {
  std::minstd_rand generator(seed);
  std::uniform_int_distribution<int> small(-8, 8);
  std::vector<float> matrix(std::size_t{n} * n);
  for (float &value : matrix)
    value = static_cast<float>(small(generator));
  return matrix;
}

std::vector<float> multiply_on_host(const std::vector<float> &a, const std::vector<float> &b) {
  std::vector<float> c(a.size());
  for (unsigned row = 0; row < n; ++row)
    for (unsigned k = 0; k < n; ++k)
      for (unsigned column = 0; column < n; ++column)
        c[row * n + column] += a[row * n + k] * b[k * n + column];
  return c;
}

} // namespace

int main() try {
  const std::vector<float> a = random_matrix(1), b = random_matrix(2);
  const bool right = matmul::multiply(a, b, n) == multiply_on_host(a, b);
  std::printf("kernel: %s, result: %s\n", matmul::kernel_name(), right ? "right" : "wrong");
  return right ? 0 : 1;
} catch (const matmul::no_device &error) {
  std::fprintf(stderr, "no device: %s\n", error.what());
  return skipped;
} catch (const std::exception &error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}
