// A stack machine in global variables: switches, inout parameters, and every way out of a loop.
#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Output { uint results[]; };
layout(binding = 1) readonly buffer Input { uint words[]; };

uint stack[4] = uint[](1, 2, 3, 4);
uint depth = 2;
bool overflowed;

void push(uint value) {
    if (depth == stack.length()) {
        overflowed = true;
        return;
    }
    stack[depth++] = value;
}

bool pop(out uint value) {
    value = 0;
    if (depth == 0) return false;
    value = stack[--depth];
    return true;
}

uint search(uint key, inout uint steps) {
    for (uint row = 0; row < 6; row++) {
        if ((key >> row & 3) == 0) continue;
        uint column = 0;
        do {
            steps++;
            uint word = words[row * 8 + column];
            if (word % 5 == 0) continue;
            if ((word ^ key) % 23 == 0) return word;
            if ((word ^ key) % 7 == 0) break;
        } while (++column < 8);
    }
    return ~key;
}

void main() {
    uint lane = gl_LocalInvocationIndex, steps = 0, a, b;
    for (uint pc = 0; pc < 16; pc++) {
        uint code = words[lane * 16 + pc];
        switch (code >> 29) {
        case 0:
        case 1: push(code); break;
        case 2: if (pop(a) && pop(b)) push(a * 31 + b); break;
        case 3: pc++; // Falls through.
        case 4: if (!pop(a)) continue; push(search(a, steps)); break;
        default: while (depth > 2 || (depth > 0 && steps % 2 == 1)) { pop(a); steps += a & 7; } break;
        case 6: if (overflowed && pc > 9) { results[lane * 4] = pc; return; }
        }
        results[lane * 4 + 1] = results[lane * 4 + 1] * 33 + stack[pc & 3];
    }
    results[lane * 4 + 2] = steps;
    results[lane * 4 + 3] = depth | uint(overflowed) << 8;
}
