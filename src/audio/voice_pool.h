// A pool of voices, shared among the player's car and the nearest others.
#pragma once

#include "audio/device.h"
#include "audio/engine.h"
#include "audio/synth.h"

#define MAX_HEARD_CARS 4                 // at once
#define VOICE_COUNT (MAX_HEARD_CARS + 2) // the others are for cars that are fading out

// One loop of a voice.
typedef struct {
    SoundSource source;
    double gain, pitch;
    bool playing;
} VoiceLayer;

// All the loops of one car.
typedef struct {
    bool in_use; // from when it is given a car until that has faded out
    int car_id;
    double tuning; // pitch multiplier, fixed by the car's id
    Engine engine;
    Spatial spatial;
    VoiceLayer layers[LOOP_COUNT];
} Voice;

typedef struct {
    Voice voices[VOICE_COUNT];
    SoundBuffer loops[ENGINE_KIND_COUNT][LOOP_COUNT];
} VoicePool;

VoicePool voice_pool_new(void);
void voice_pool_step(VoicePool *pool, const Soundscape *soundscape);
bool voice_pool_is_sounding(const VoicePool *pool);
