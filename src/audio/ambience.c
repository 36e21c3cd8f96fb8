#include "audio/ambience.h"

#include "audio/step.h"

#define LAG 0.5        // seconds
#define FAINTEST 0.004 // of a sound's loudest
#define SWELL_LAG 1.1  // seconds
#define PEAL_ROWS (2 * PEAL_BELLS + 1)

// A bed's loop is played twice at once, at pitches that never fall into step, so that a short loop
// is not heard to repeat.
static const struct {
    double pitch, side;
} BED[BED_SOURCES] = {{.pitch = 1.04, .side = -0.55}, {.pitch = 0.913, .side = 0.55}};

typedef struct {
    double least, most; // seconds
} Wait;

// clang-format off
static const struct {
    double gain;         // at its loudest
    double swell, bend;  // nepers and octaves by which a bed, or each call, strays either way
    Wait wait;           // between changes of swell, or between calls
    int bout;            // calls in a row; 0 for a bed
    Wait rest;           // between bouts
} KINDS[AMBIENT_KIND_COUNT] = {
    [AMBIENT_SURF] = {.gain = 0.17, .wait = {4, 8}},
    [AMBIENT_WIND] = {.gain = 0.075, .swell = 0.9, .bend = 0.5, .wait = {0.8, 3.5}},
    [AMBIENT_RAIN] = {.gain = 0.17, .swell = 0.15, .wait = {2, 5}},
    [AMBIENT_CROWD] = {.gain = 0.08, .swell = 0.3, .bend = 0.1, .wait = {0.5, 2}},
    [AMBIENT_CRICKETS] = {.gain = 0.03, .swell = 0.6, .bend = 0.015, .wait = {1, 4}},
    [AMBIENT_BIRDSONG] = {.gain = 0.05, .swell = 0.6, .bend = 0.22, .wait = {0.25, 1.5},
                          .bout = 6, .rest = {1.5, 4}},
    [AMBIENT_GULLS] = {.gain = 0.06, .swell = 0.3, .bend = 0.09, .wait = {0.3, 0.55},
                       .bout = 4, .rest = {3, 9}},
    [AMBIENT_BELLS] = {.gain = 0.09, .swell = 0.12, .wait = {0.31, 0.34},
                       .bout = PEAL_ROWS * PEAL_BELLS, .rest = {45, 80}},
};
// clang-format on

// Semitones below the highest: a major scale.
static const int BELL_TUNING[PEAL_BELLS] = {0, 2, 4, 5, 7, 9};

AmbiencePlayer ambience_player_new(void)
{
    AmbiencePlayer player = {0};
    for (AmbientKind kind = 0; kind < AMBIENT_KIND_COUNT; kind++)
        for (int i = 0; i < BED_SOURCES && KINDS[kind].bout == 0; i++)
            player.voices[kind].sources[i] = source_new(true);
    for (int i = 0; i < CALL_SOURCES; i++)
        player.calls[i].source = source_new(false);
    return player;
}

int peal_bell(int stroke)
{
    int place = stroke % PEAL_BELLS;
    // Undoes each change in turn, back to the first row, where a bell's place is its number.
    for (int row = stroke / PEAL_BELLS; row > 0; row--) {
        int other = place + ((place + row) % 2 ? 1 : -1);
        place = other >= 0 && other < PEAL_BELLS ? other : place;
    }
    return place;
}

// It is always partly from below, which is no side: none of these sounds comes from one point.
static Spatial spatialise_ambient(const Soundscape *soundscape, Vec2 direction, double gain)
{
    Vec2 forward = vec2_from_heading(soundscape->listener.heading);
    return (Spatial){.right = vec2_cross(forward, direction),
                     .up = -0.7,
                     .ahead = vec2_dot(forward, direction),
                     .gain = gain,
                     .pitch = 1};
}

static double random_wait(Random *random, Wait wait)
{
    return random_real(random, wait.least, wait.most);
}

static void step_bed(AmbiencePlayer *player, AmbientKind kind, const Soundscape *soundscape)
{
    AmbientVoice *voice = &player->voices[kind];
    bool audible = voice->gain > FAINTEST;
    if (audible && voice->wait <= 0) {
        voice->swell_target = random_real(&player->random, -1, 1);
        voice->wait = random_wait(&player->random, KINDS[kind].wait);
    }
    voice->swell = smooth_towards(voice->swell, voice->swell_target, SWELL_LAG);
    for (int i = 0; i < BED_SOURCES; i++) {
        if (audible) {
            Spatial spatial = spatialise_ambient(soundscape, voice->direction, voice->gain);
            spatial.right += BED[i].side;
            source_set(voice->sources[i], spatial,
                       KINDS[kind].gain * exp(KINDS[kind].swell * voice->swell),
                       BED[i].pitch * exp2(KINDS[kind].bend * voice->swell));
        }
        if (audible && !voice->playing)
            source_start(voice->sources[i], voice->buffers[0]);
        if (!audible && voice->playing)
            source_stop(voice->sources[i]);
    }
    voice->playing = audible;
}

// A call keeps its bearing as the listener turns, and fades with the rest of its kind.
static void place_call(const AmbiencePlayer *player, const AmbientCall *call,
                       const Soundscape *soundscape)
{
    source_set(call->source,
               spatialise_ambient(soundscape, call->direction, player->voices[call->kind].gain),
               call->gain, call->pitch);
}

// Does nothing if every source is busy.
static void start_call(AmbiencePlayer *player, AmbientKind kind, const Soundscape *soundscape)
{
    AmbientCall *call = player->calls;
    while (call < player->calls + CALL_SOURCES && call->gain > 0)
        call++;
    if (call == player->calls + CALL_SOURCES)
        return;
    const AmbientVoice *voice = &player->voices[kind];
    Random *random = &player->random;
    Vec2 anywhere = vec2_from_heading(random_real(random, 0, TAU));
    call->kind = kind;
    call->direction =
        vec2_add_scaled(voice->direction, anywhere, 1 - vec2_length(voice->direction));
    call->gain = KINDS[kind].gain * exp(KINDS[kind].swell * random_real(random, -1, 1));
    call->pitch = exp2(kind == AMBIENT_BELLS ? -BELL_TUNING[peal_bell(voice->calls)] / 12.0
                                             : KINDS[kind].bend * random_real(random, -1, 1));
    place_call(player, call, soundscape);
    source_start(call->source, voice->buffers[random_int(random, 0, ambient_variants(kind) - 1)]);
}

static void step_calls(AmbiencePlayer *player, AmbientKind kind, const Soundscape *soundscape)
{
    AmbientVoice *voice = &player->voices[kind];
    if (voice->gain <= FAINTEST || voice->wait > 0)
        return;
    start_call(player, kind, soundscape);
    voice->calls = (voice->calls + 1) % KINDS[kind].bout;
    voice->wait = random_wait(&player->random, voice->calls ? KINDS[kind].wait : KINDS[kind].rest);
}

void ambience_player_step(AmbiencePlayer *player, const Soundscape *soundscape)
{
    const Ambience *ambience = &soundscape->ambience;
    for (AmbientKind kind = 0; kind < AMBIENT_KIND_COUNT; kind++) {
        AmbientVoice *voice = &player->voices[kind];
        bool is_bed = KINDS[kind].bout == 0;
        voice->gain = smooth_towards(voice->gain, clamp(ambience->gains[kind], 0, 1), LAG);
        voice->direction =
            vec2_lerp(voice->direction, ambience->directions[kind], smooth_towards(0, 1, LAG));
        voice->wait -= STEP;
        if (voice->gain > FAINTEST && !voice->made) {
            for (int i = 0; i < ambient_variants(kind); i++)
                voice->buffers[i] =
                    (is_bed ? buffer_looped : buffer_one_shot)(synth_ambient(kind, i));
            voice->made = true;
        }
        (is_bed ? step_bed : step_calls)(player, kind, soundscape);
    }
    for (AmbientCall *call = player->calls; call < player->calls + CALL_SOURCES; call++) {
        if (call->gain > 0 && source_is_playing(call->source))
            place_call(player, call, soundscape);
        else
            call->gain = 0;
    }
}

bool ambience_player_is_sounding(const AmbiencePlayer *player)
{
    for (AmbientKind kind = 0; kind < AMBIENT_KIND_COUNT; kind++)
        if (player->voices[kind].gain > FAINTEST)
            return true;
    return false;
}
