// Stream compaction and other subgroup operations, some of them in divergent flow.
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 16) in;

layout(binding = 0) buffer Output { uint kept[16]; uint results[16][12]; };
layout(binding = 1) readonly buffer Input { uint words[]; };

void main() {
    uint i = gl_LocalInvocationIndex, word = words[i], lane = gl_SubgroupInvocationID;
    bool keeps = word % 3 != 0;
    uvec4 ballot = subgroupBallot(keeps);
    uint place = gl_SubgroupID * gl_SubgroupSize + subgroupBallotExclusiveBitCount(ballot);
    if (keeps) {
        kept[place] = word;
        results[i][0] = subgroupAdd(word);
    } else {
        results[i][0] = subgroupBroadcastFirst(word);
    }
    results[i][1] = subgroupInclusiveAdd(word);
    results[i][2] = subgroupExclusiveXor(word);
    results[i][3] = subgroupMin(int(word)) ^ subgroupMax(word);
    results[i][4] = uint(subgroupAdd(float(word & 0xff)));
    results[i][5] = subgroupShuffle(word, lane ^ 3) + subgroupShuffleXor(word, 1);
    results[i][6] = subgroupBroadcast(word, 2);
    uint below = subgroupShuffleUp(word, 1);
    results[i][7] = lane > 0 ? below : gl_NumSubgroups;
    results[i][8] = uint(subgroupAny(keeps)) | uint(subgroupAll(keeps)) << 1 | uint(subgroupAllEqual(i / 64)) << 2;
    results[i][9] = subgroupBallotBitCount(ballot) + (ballot & gl_SubgroupLtMask).x;
    subgroupBarrier();
    if (subgroupElect()) results[i][10] = subgroupBallotFindLSB(ballot) + 1;
    for (uint round = 0; round < (word & 3); round++) results[i][11] += subgroupAdd(1);
}
