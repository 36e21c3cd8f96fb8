// What every level with a car to drive shares: its controls, its sound, and its part of a script's
// `state`.
#pragma once

#include "camera/camera.h"
#include "screens/shell/shell.h"

CarControls driving_car_controls(const Input *input);

// The garage's vehicle, with the player's steering rate.
CarSpec driving_car_spec(const Shell *shell);

// Radians to the right and down in this tick, by the right stick and, if it is captured, the mouse.
Pointer driving_look(const Input *input, const Shell *shell, bool captured);

CameraControls driving_camera_controls(const Input *input, const Screen *screen);

CameraSettings driving_camera_settings(const Shell *shell);

// Call after the camera's step. A free camera captures the cursor, and a key frees it again.
void driving_update_cursor(Screen *screen, const Input *input, CameraMode before, CameraMode after);

// The player's id is 0.
CarSound driving_car_sound(int id, VehicleKind kind, const Car *car, Impact impact);

// Plays the sound of an impact, unless it is too slight.
void driving_cue_impact(Shell *shell, Impact impact, double height);

// Plays the sounds of the props that have just been snapped off near the player.
void driving_cue_breakage(Shell *shell, const Breakage *breakage, Vec2 player);

// Null if it is unlimited.
json_t *driving_describe_boost(BoostMeter boost);
json_t *driving_describe_combo(const Combo *combo);
json_t *driving_describe_camera(const Camera *camera);
json_t *driving_describe_car(const char *name, VehicleKind kind, const Car *car,
                             const CarSpec *spec);
