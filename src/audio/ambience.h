// Plays the sounds of a place: beds that loop, and calls that come at random.
#pragma once

#include "audio/ambient_synth.h"
#include "audio/device.h"

#define BED_SOURCES 2   // one to each side
#define CALL_SOURCES 20 // for all kinds together
#define PEAL_BELLS 6

// Its buffers are made on first need, since no place has every kind.
typedef struct {
    SoundBuffer buffers[AMBIENT_VARIANTS];
    bool made;
    double gain; // the soundscape's, eased
    Vec2 direction;

    // For a bed.
    SoundSource sources[BED_SOURCES];
    bool playing;
    double swell, swell_target; // -1 to 1

    double wait; // seconds to the next call, or the next change of swell
    int calls;   // so far in this bout
} AmbientVoice;

typedef struct {
    SoundSource source;
    AmbientKind kind;
    Vec2 direction;
    double gain, pitch; // multipliers; the gain is 0 once it has ended
} AmbientCall;

typedef struct {
    AmbientVoice voices[AMBIENT_KIND_COUNT];
    AmbientCall calls[CALL_SOURCES];
    Random random;
} AmbiencePlayer;

AmbiencePlayer ambience_player_new(void);
void ambience_player_step(AmbiencePlayer *player, const Soundscape *soundscape);
bool ambience_player_is_sounding(const AmbiencePlayer *player);

// The bell of each stroke of a peal, from 0 for the highest. It begins and ends in rounds, and
// between them neighbours swap places, as ringers do.
int peal_bell(int stroke);
