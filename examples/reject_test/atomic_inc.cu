// atomicInc takes a pointer to unsigned and an unsigned limit. Each marked line must be rejected,
// and the rest must compile.
struct Counter {
  unsigned value;
};

__global__ void count(unsigned *counter) {
  atomicInc(counter, 9U);

  atomicInc(&counter, 9U);                               // expect-error: incompatible|no matching
  atomicInc(counter, counter);                           // expect-error: incompatible|no matching
  atomicInc(*counter, 9U);                               // expect-error: incompatible|no matching
  atomicInc(reinterpret_cast<Counter *>(counter), 9U);   // expect-error: incompatible|no matching
  atomicInc(reinterpret_cast<char *>(counter), 9U);      // expect-error: incompatible|no matching
  atomicInc(reinterpret_cast<short *>(counter), 9U);     // expect-error: incompatible|no matching
  atomicInc(reinterpret_cast<long *>(counter), 9U);      // expect-error: incompatible|no matching
  atomicInc(reinterpret_cast<long long *>(counter), 9U); // expect-error: incompatible|no matching
}
