// What happened in a scene: each collision, or how near its cars came to one.
#pragma once

#include <jansson.h>

#include "accident/playback.h"

// The playback must be the scene's. Release it with json_decref.
json_t *scene_report_json(const Scene *scene, const Playback *playback);

// A plain-text table that ends with a newline. Release it with g_free.
char *scene_report_text(const Scene *scene, const Playback *playback);

// Metres to stop, to one decimal place: the sum of its two parts as they are shown.
double scene_report_stopping(const EmergencyStop *stop);

// Rounds to a number of decimal places, and never to minus zero.
double scene_report_round(double value, int places);
