kernel void scale(global int *data, int factor) { data[get_global_id(0)] *= factor + 1; }
