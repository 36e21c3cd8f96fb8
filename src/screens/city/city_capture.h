// Recording a drive in the city, and opening its last crash.
#pragma once

#include "city/city.h"
#include "screens/shared/replay.h"

// Call after each `city_step`.
void city_record(Recorder *recorder, const City *city);

char *city_car_name(const void *city, int id);
void city_capture_surroundings(Capture *capture, void *city);
