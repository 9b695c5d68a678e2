#include "table.h"

typedef struct {
    char letter;
    short2 point;
    float weight;
} Entry;

constant int squares[] = {0, 1, 4, 9, 16, 25};
constant uchar grid[4][3] = {{1, 2, 3}, {0}, {250, 251, 252}, {7}};
constant Entry entries[] = {{'a', {1, -2}, 0.5f}, {'b', {3, -4}, 1.5f}, {0}, {'d', {5, -6}, 2.5f}};
constant char word[] = "spir";

// clang gives an array with a long tail of zeros the type of a struct, and indexes it as an array all the same.
constant int sparse[64] = {11, 22};

kernel void tables(global int *out) {
    PUT(squares[ID + 2]);
    PUT(grid[ID][ID % 3]);
    PUT(entries[ID].letter);
    PUT(entries[ID].point.y);
    PUT(entries[ID].weight * 2);
    PUT(word[ID]);
    PUT(sparse[ID]);
}

// Pointers into other variables are constant expressions, which SPIR-V spells with OpSpecConstantOp.
constant int *constant places[] = {squares, &squares[3], &sparse[1], squares + 5};
constant char *constant names[] = {"zero", "one", "two", "three"};

kernel void pointers(global int *out) {
    PUT(*places[ID]);
    PUT(names[ID][1]);
}
