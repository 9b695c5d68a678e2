// Arrays of structs with bool members, copied whole between local and static memory, and passed by value.
#include "prelude.h"

struct Item { uint key; bool is_odd; uint parts[2]; };
struct Shelf { Item items[3]; };

static Item spare[3];

Shelf fill(uint first) {
    Shelf shelf;
    for (uint n = 0; n < 3; n++) {
        uint word = In[first + n];
        Item item = {word, (word & 1) != 0, {word >> 8, word >> 16}};
        shelf.items[n] = item;
    }
    return shelf;
}

uint weigh(Item items[3], uint n) { return items[n].is_odd ? items[n].key : items[n].parts[n & 1]; }

[numthreads(2, 1, 1)]
void main(uint i : SV_GroupIndex) {
    Shelf shelves[2] = {fill(0), fill(3)};
    spare = shelves[1 - i].items;
    Item items[3];
    items = spare;
    items[In[6] % 3] = shelves[i].items[0];
    for (uint n = 0; n < 3; n++) Out[i * 3 + n] = weigh(items, n);
}
