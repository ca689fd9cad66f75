#include "play/version.h"

const char game_version[] = PACKAGE_VERSION;
