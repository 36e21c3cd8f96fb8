#include "audio/voice_pool.h"

#include "audio/step.h"
#include "core/list.h"

// ---- One voice

static const struct {
    double gain;            // at its loudest
    double attack, release; // seconds
    double low, high;       // pitch at rest and at `full`; the engine's loops follow the revs
    double full;            // m/s at which it is loudest and highest
} LAYERS[LOOP_COUNT] = {
    [LOOP_HUM] = {.gain = 0.25, .attack = 0.05, .release = 0.05},
    [LOOP_GROWL] = {.gain = 0.17, .attack = 0.04, .release = 0.04},
    [LOOP_BURBLE] = {.gain = 0.15, .attack = 0.08, .release = 0.08},
    [LOOP_BOOST] =
        {.gain = 0.2, .attack = 0.12, .release = 0.2, .low = 0.7, .high = 1.25, .full = 55},
    [LOOP_SQUEAL] =
        {.gain = 0.22, .attack = 0.06, .release = 0.07, .low = 0.88, .high = 1.08, .full = 30},
    [LOOP_RUMBLE] =
        {.gain = 0.45, .attack = 0.08, .release = 0.1, .low = 0.75, .high = 1.15, .full = 14},
    [LOOP_SCRAPE] =
        {.gain = 0.42, .attack = 0.03, .release = 0.07, .low = 0.75, .high = 1.15, .full = 18},
    [LOOP_WIND] =
        {.gain = 0.3, .attack = 0.2, .release = 0.2, .low = 0.6, .high = 1.35, .full = 60},
    [LOOP_HORN] = {.gain = 0.42, .attack = 0.012, .release = 0.025, .low = 1, .high = 1, .full = 1},
    [LOOP_SIREN] = {.gain = 0.3, .attack = 0.15, .release = 0.5, .low = 1, .high = 1, .full = 1},
};

// Shares of the engine's loudest.
static const struct {
    double idling, coasting; // of the hum
    double labouring;        // of the growl, at low revs
    double overrun;          // of the growl and the burble, off the throttle at speed
} ENGINE = {.idling = 0.65, .coasting = 0.6, .labouring = 0.55, .overrun = 0.15};

static const double SMOOTH_REVS = 0.4;  // at which the burble has died down
static const double QUIET_SLIDE = 0.12; // under which tyres do not squeal
static const double CALM = 15;          // m/s under which there is no wind
static const double FADE = 0.05;        // seconds
static const double PITCH_LAG = 0.1;    // seconds

// Octaves either way. Cars at one pitch would sound like one loud car, and cause phasing.
static const double DETUNE = 0.08;

static Voice voice_new(void)
{
    Voice voice = {0};
    for (CarLoop loop = 0; loop < LOOP_COUNT; loop++)
        voice.layers[loop] = (VoiceLayer){.source = source_new(true)};
    return voice;
}

// Gives a free voice to a car.
static void voice_assign(Voice *voice, const CarSound *car, Spatial spatial)
{
    Random random = {car->id};
    voice->in_use = true;
    voice->tuning = exp2(random_real(&random, -DETUNE, DETUNE));
    voice->car_id = car->id;
    voice->engine = engine_new(car);
    voice->spatial = spatial;
}

// From 0 to 1: how near the car is to the speed at which a loop is loudest and highest.
static double speed_fraction(CarLoop loop, const CarSound *car)
{
    double speed = loop == LOOP_SCRAPE ? fabs(car->scrape) : vec2_length(car->velocity);
    return fmin(speed / LAYERS[loop].full, 1);
}

// From 0 to 1.
static double loudness(CarLoop loop, const CarSound *car, const Engine *engine)
{
    double revs = engine->revs, load = engine->load;
    switch (loop) {
    case LOOP_HUM:
        return lerp(ENGINE.idling, 1, revs) * lerp(ENGINE.coasting, 1, load);
    case LOOP_GROWL:
        return lerp(ENGINE.labouring, 1, revs) * lerp(ENGINE.overrun, 1, load);
    case LOOP_BURBLE:
        return lerp(1, ENGINE.overrun * (1 - load), smoothstep(0, SMOOTH_REVS, revs));
    case LOOP_BOOST:
        return car->boosting;
    case LOOP_SQUEAL:
        return car->off_road || car->airborne ? 0 : smoothstep(QUIET_SLIDE, 1, car->slide);
    case LOOP_RUMBLE:
        return car->off_road && !car->airborne ? sqrt(speed_fraction(loop, car)) : 0;
    case LOOP_SCRAPE:
        return sqrt(speed_fraction(loop, car));
    case LOOP_WIND:
        return smoothstep(CALM, LAYERS[loop].full, car->wind);
    case LOOP_SIREN:
        return car->siren;
    default:
        return car->horn;
    }
}

// One step of a voice whose car is still heard.
static void voice_update(Voice *voice, const CarSound *car, Spatial spatial)
{
    engine_step(&voice->engine, car);
    voice->spatial = spatial_smooth(voice->spatial, spatial);
    for (CarLoop loop = 0; loop < LOOP_COUNT; loop++) {
        VoiceLayer *layer = &voice->layers[loop];
        double gain = LAYERS[loop].gain * loudness(loop, car, &voice->engine);
        layer->gain = smooth_towards(
            layer->gain, gain, gain > layer->gain ? LAYERS[loop].attack : LAYERS[loop].release);
        if (loop <= LOOP_BURBLE) {
            layer->pitch = engine_hertz(&voice->engine) / LOOP_ENGINE_HERTZ;
        } else {
            double pitch = lerp(LAYERS[loop].low, LAYERS[loop].high, speed_fraction(loop, car));
            layer->pitch = layer->playing ? smooth_towards(layer->pitch, pitch, PITCH_LAG) : pitch;
        }
    }
}

// One step of a voice without a car. It is free again once silent.
static void voice_fade(Voice *voice)
{
    voice->in_use = false;
    for (VoiceLayer *layer = voice->layers; layer < voice->layers + LOOP_COUNT; layer++) {
        layer->gain = layer->playing ? smooth_towards(layer->gain, 0, FADE) : 0;
        voice->in_use |= layer->playing;
    }
}

// The most that the voice could add to a sample.
static double voice_peak(const Voice *voice)
{
    double sum = 0;
    for (CarLoop loop = 0; loop < LOOP_COUNT; loop++)
        sum += voice->layers[loop].gain;
    return sum * voice->spatial.gain;
}

// Updates the sources. A silent layer is stopped, and costs nothing.
static void voice_apply(Voice *voice, const SoundBuffer loops[LOOP_COUNT], double gain)
{
    for (VoiceLayer *layer = voice->layers; layer < voice->layers + LOOP_COUNT; layer++) {
        bool audible = layer->gain * voice->spatial.gain > SILENT;
        if (audible)
            source_set(layer->source, voice->spatial, gain * layer->gain,
                       voice->tuning * layer->pitch);
        if (audible && !layer->playing)
            source_start(layer->source, loops[layer - voice->layers]);
        if (!audible && layer->playing)
            source_stop(layer->source);
        layer->playing = audible;
    }
}

// ---- The pool

// A car with a voice counts as this much nearer, so that two abreast do not swap it to and fro.
static const double HYSTERESIS = 0.8;

// So does one with a siren, which must be heard over the traffic that is nearer.
static const double SIREN_BIAS = 0.25;

// The most that the cars' peaks may add up to, which leaves room for the cues.
static const double CEILING = 0.65;

VoicePool voice_pool_new(void)
{
    VoicePool pool;
    for (EngineKind engine = 0; engine < ENGINE_KIND_COUNT; engine++)
        for (CarLoop loop = 0; loop < LOOP_COUNT; loop++)
            pool.loops[engine][loop] = engine == 0 || loop <= LOOP_BURBLE
                                           ? buffer_looped(synth_loop(loop, engine))
                                           : pool.loops[0][loop];
    for (int i = 0; i < VOICE_COUNT; i++)
        pool.voices[i] = voice_new();
    return pool;
}

static Voice *voice_of(VoicePool *pool, const CarSound *car)
{
    for (Voice *voice = pool->voices; voice < pool->voices + VOICE_COUNT; voice++)
        if (voice->in_use && voice->car_id == car->id && voice->engine.kind == car->engine)
            return voice;
    return NULL;
}

static Voice *free_voice(VoicePool *pool)
{
    for (Voice *voice = pool->voices; voice < pool->voices + VOICE_COUNT; voice++)
        if (!voice->in_use)
            return voice;
    return NULL;
}

typedef struct {
    const CarSound *car;
    double distance; // metres, scaled down for a car with priority
} Candidate;

// Finds the cars to be heard, in order of priority. Returns how many.
static int rank_cars(VoicePool *pool, const Soundscape *soundscape,
                     Candidate candidates[MAX_HEARD_CARS + 1])
{
    int count = 0;
    list_each (car, soundscape->cars) {
        double bias = car == soundscape->cars ? 0 : voice_of(pool, car) ? HYSTERESIS : 1;
        bias *= car->siren ? SIREN_BIAS : 1;
        Candidate candidate = {
            .car = car,
            .distance = bias * vec2_distance(car->position, soundscape->listener.position)};
        int place = count;
        for (; place > 0 && candidates[place - 1].distance > candidate.distance; place--)
            candidates[place] = candidates[place - 1];
        candidates[place] = candidate;
        count += count < MAX_HEARD_CARS;
    }
    return count;
}

void voice_pool_step(VoicePool *pool, const Soundscape *soundscape)
{
    Candidate candidates[MAX_HEARD_CARS + 1];
    bool updated[VOICE_COUNT] = {0};
    int count = rank_cars(pool, soundscape, candidates);
    for (int i = 0; i < count; i++) {
        const CarSound *car = candidates[i].car;
        Spatial spatial = spatialise(soundscape, car->position, car->height, car->velocity);
        Voice *voice = voice_of(pool, car);
        if (!voice) {
            voice = free_voice(pool);
            if (!voice)
                continue; // it waits for a fade to end
            voice_assign(voice, car, spatial);
        }
        voice_update(voice, car, spatial);
        updated[voice - pool->voices] = true;
    }

    double peak = 0;
    for (int i = 0; i < VOICE_COUNT; i++) {
        if (!updated[i])
            voice_fade(&pool->voices[i]);
        peak += voice_peak(&pool->voices[i]);
    }
    for (int i = 0; i < VOICE_COUNT; i++)
        voice_apply(&pool->voices[i], pool->loops[pool->voices[i].engine.kind],
                    CEILING / fmax(peak, CEILING));
}

bool voice_pool_is_sounding(const VoicePool *pool)
{
    for (int i = 0; i < VOICE_COUNT; i++)
        if (pool->voices[i].in_use)
            return true;
    return false;
}
