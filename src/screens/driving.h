// What every level with a car to drive shares: its controls, and its part of a script's `state`.
#pragma once

#include "camera/camera.h"
#include "screens/screen.h"

CarControls driving_car_controls(const Input *input);

// The mouse orbits only while the cursor is captured.
CameraControls driving_camera_controls(const Input *input, const Shell *shell);

json_t *driving_describe_camera(const Camera *camera);
json_t *driving_describe_car(const char *name, const Car *car, const CarSpec *spec);
