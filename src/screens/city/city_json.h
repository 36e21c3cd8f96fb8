// The city level as JSON, for a script's `state`.
#pragma once

#include "screens/city/city_play.h"

// A new object.
json_t *city_play_describe(const CityPlay *play);
