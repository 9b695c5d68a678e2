// The shim is compiled as one unit, since reading LLVM's headers takes longer than all the rest.

#include "attributes.cpp"
#include "classes.cpp"
#include "core.cpp"
#include "construct.cpp"
#include "cycles.cpp"
#include "debug.cpp"
#include "downgrade.cpp"
#include "erase.cpp"
#include "extent.cpp"
#include "listing.cpp"
#include "read.cpp"
#include "transform.cpp"
