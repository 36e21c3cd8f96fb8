// Fits a few keyframes to a car's recorded samples.
#pragma once

#include "accident/capture/recorder.h"
#include "accident/scene/scene.h"

// A new list, with a keyframe at the first sample and at the last. There must be at least one.
Keyframe *keyframes_fit(const CarSample *samples, int count);

// Where the car would have gone from a sample had it hit nothing, at most `metres` on.
Keyframe keyframe_extrapolate(CarSample last, double metres);
