/* The bake tools have no baked content of their own. */
#include "core/state/apart.h"

_Alignas(POOL_ALIGNMENT) const unsigned char baked_pool[1];
