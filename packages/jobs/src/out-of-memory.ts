/** How V8, C++, Rust, TensorFlow and WebAssembly each say it. */
export const outOfMemory =
  /out of memory|bad_alloc|allocation (of \d+ bytes )?failed|OOM when allocating|cannot allocate|memory access out of bounds/i;
