// Chooses the shot with which the camera flies in to the car.
#pragma once

#include "camera/camera.h"
#include "city/city.h"

void city_fly_in(City *city, Camera *camera);
