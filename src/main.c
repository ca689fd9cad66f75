#include "store/content_load.h"
int main(void) { return builtin_content.counts[0] == 0; }
