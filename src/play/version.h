/* The release that this is, such as "0.2.0". A co-op host turns away any other, and the scoreboard
 * checks its entries again when it changes. Saves and replays do not name it: they carry a format
 * and their content, so that later releases can play them. */
#ifndef WAVEKEEP_PLAY_VERSION_H
#define WAVEKEEP_PLAY_VERSION_H

extern const char game_version[];

#endif
