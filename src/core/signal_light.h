// What a traffic light shows, for the levels that switch it and the view that draws it.
#pragma once

typedef enum { LIGHT_RED, LIGHT_YELLOW, LIGHT_GREEN } SignalLight;
