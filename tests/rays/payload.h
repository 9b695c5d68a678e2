// What the stages of the pipeline pass to each other. Both structs have padding.
struct Payload { float distance; vec3 colour; int visits; bool is_hit; mat2 frame; uint depth; };
struct Request { uint steps; vec3 values[2]; };
