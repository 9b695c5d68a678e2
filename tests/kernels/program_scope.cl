global int pool[4] = {1, 2, 3, 4};
global int *global cursor;

kernel void point(int index) { cursor = pool + index; }

kernel void follow(global int *out, local uchar *scratch) {
  *(local int *)scratch = 0;
  atomic_add((local int *)scratch, *cursor << 8);
  *out = scratch[1];
}
