// Recorded motion as a few keyframes.
#pragma once

#include "accident/capture/recorder.h"
#include "accident/scene/scene.h"

#define FITTING_TOLERANCE 0.23 // metres by which the path may stray from a sample

// A list, with a keyframe at the first sample and at the last. There must be one at least.
Keyframe *fitting_keyframes(const Sample *samples, int count);

// Where it would have got to from a sample, had nothing been in its way: no more than so many
// metres.
Keyframe fitting_onwards(Sample last, double metres);
