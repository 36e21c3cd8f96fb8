// One car's loops, and how loud and high each is.
#pragma once

#include "audio/device.h"
#include "audio/engine.h"
#include "audio/loops.h"

typedef struct {
    Source source;
    Buffer buffer;
    double gain, pitch;
    bool playing;
} Layer;

typedef struct {
    bool taken; // from when it is given a car until that has faded out
    int car_id;
    double tuning; // a factor of pitch, which the car keeps for life
    Engine engine;
    Hearing hearing;
    Layer layers[LOOP_COUNT];
} Voice;

Voice voice_new(const Buffer loops[LOOP_COUNT]);

// Gives a free voice to a car.
void voice_take(Voice *voice, const CarSound *car, Hearing hearing);

// One step with its car.
void voice_follow(Voice *voice, const CarSound *car, Hearing hearing);

// One step without. It is free again once silent.
void voice_fade(Voice *voice);

// The most that it could add to a sample.
double voice_peak(const Voice *voice);

// Tells its sources. A silent layer is stopped, and costs nothing.
void voice_sound(Voice *voice, double gain);
