// Every opaque type of OpenCL C 2.0. Before LLVM 17 each was a pointer to a named struct.

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;

static float4 texel(read_only image2d_t image, sampler_t sampler, int2 at) { return read_imagef(image, sampler, at); }

kernel void images(read_only image2d_t in, write_only image2d_t out, read_write image3d_t volume,
                   read_only image1d_buffer_t line, read_only image2d_array_depth_t depths, sampler_t given) {
  int2 at = (int2)(get_global_id(0), get_image_height(in) - 1);
  float4 sum = texel(in, nearest, at) + texel(in, given, at) + read_imagef(line, at.x);
  write_imagef(out, at, sum + read_imagef(depths, given, (int4)(at, 0, 0)));
  write_imageui(volume, (int4)(at, 1, 0), read_imageui(volume, (int4)(at, 0, 0)) + 1);
}

kernel void unused_handles(read_only image2d_t image, sampler_t sampler, write_only pipe int out, queue_t queue) {}

kernel void pipes(read_only pipe int in, write_only pipe float4 out) {
  int value;
  if (read_pipe(in, &value)) return;
  float4 wide = value + get_pipe_num_packets(in);
  reserve_id_t reservation = reserve_write_pipe(out, 2);
  if (is_valid_reserve_id(reservation)) {
    write_pipe(out, reservation, 0, &wide);
    commit_write_pipe(out, reservation);
  }
  write_pipe(out, &wide);
  work_group_commit_read_pipe(in, work_group_reserve_read_pipe(in, 1));
}

kernel void events(global float *data, local float *tile, int twice) {
  event_t copies[2];
  copies[0] = async_work_group_copy(tile, data, 16, 0);
  copies[1] = copies[0];
  if (twice) copies[1] = async_work_group_strided_copy(tile + 16, data, 16, 2, copies[0]);
  wait_group_events(2, copies);
  data[get_local_id(0)] = tile[31 - get_local_id(0)];
}

kernel void enqueues(global int *data, int count) {
  queue_t queue = get_default_queue();
  clk_event_t start = create_user_event(), done, marker;
  void (^fill)(void) = ^{ data[get_global_id(0)] = count; };
  enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(count), 1, &start, &done, fill);
  enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(count, get_kernel_work_group_size(fill)),
                 ^(local void *scratch) { data[0] = *(local int *)scratch; }, 64u);
  enqueue_marker(queue, 1, &done, &marker);
  set_user_event_status(start, CL_COMPLETE);
  if (is_valid_event(marker)) release_event(marker);
  release_event(done);
}
