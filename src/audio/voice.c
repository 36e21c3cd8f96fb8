#include "audio/voice.h"

#include "audio/step.h"

static const struct {
    double gain;            // at its loudest
    double attack, release; // seconds
    double low, high;       // pitch at rest and at `full`; the engine's loops follow the revs
    double full;            // m/s at which it is loudest and highest
} LAYERS[LOOP_COUNT] = {
    [LOOP_HUM] = {0.25, 0.05, 0.05},
    [LOOP_GROWL] = {0.17, 0.04, 0.04},
    [LOOP_BURBLE] = {0.15, 0.08, 0.08},
    [LOOP_BOOST] = {0.2, 0.12, 0.2, 0.7, 1.25, 55},
    [LOOP_SQUEAL] = {0.22, 0.06, 0.07, 0.88, 1.08, 30},
    [LOOP_RUMBLE] = {0.45, 0.08, 0.1, 0.75, 1.15, 14},
    [LOOP_SCRAPE] = {0.42, 0.03, 0.07, 0.75, 1.15, 18},
    [LOOP_HORN] = {0.42, 0.012, 0.025, 1, 1, 1},
};

// Shares of the engine's loudest.
static const struct {
    double idling, coasting; // of the hum
    double labouring;        // of the growl, at low revs
    double overrun;          // of the growl and the burble, off the throttle at speed
} ENGINE = {.idling = 0.65, .coasting = 0.6, .labouring = 0.55, .overrun = 0.15};

static const double SMOOTH_REVS = 0.4;  // at which the burble has died down
static const double QUIET_SLIDE = 0.12; // under which tyres do not squeal
static const double FADE = 0.05;        // seconds
static const double PITCH_LAG = 0.1;    // seconds

// Octaves either way. Cars in unison would merge into one loud one, and sweep as they parted.
static const double DETUNE = 0.08;

Voice voice_new(const Buffer loops[LOOP_COUNT])
{
    Voice voice = {0};
    for (Loop loop = 0; loop < LOOP_COUNT; loop++)
        voice.layers[loop] = (Layer){.source = source_new(true), .buffer = loops[loop]};
    return voice;
}

void voice_take(Voice *voice, const CarSound *car, Hearing hearing)
{
    Random random = {car->id};
    voice->taken = true;
    voice->tuning = exp2(random_real(&random, -DETUNE, DETUNE));
    voice->car_id = car->id;
    voice->engine = engine_new(car);
    voice->hearing = hearing;
}

// From 0 to 1: how near the car is to the speed at which a loop is loudest and highest.
static double pace(Loop loop, const CarSound *car)
{
    double speed = loop == LOOP_SCRAPE ? fabs(car->scrape) : vec2_length(car->velocity);
    return fmin(speed / LAYERS[loop].full, 1);
}

// From 0 to 1.
static double loudness(Loop loop, const CarSound *car, const Engine *engine)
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
        return car->off_road ? 0 : smoothstep(QUIET_SLIDE, 1, car->slide);
    case LOOP_RUMBLE:
        return car->off_road ? sqrt(pace(loop, car)) : 0;
    case LOOP_SCRAPE:
        return sqrt(pace(loop, car));
    default:
        return car->horn;
    }
}

void voice_follow(Voice *voice, const CarSound *car, Hearing hearing)
{
    engine_step(&voice->engine, car);
    voice->hearing = hearing_glide(voice->hearing, hearing);
    for (Loop loop = 0; loop < LOOP_COUNT; loop++) {
        Layer *layer = &voice->layers[loop];
        double gain = LAYERS[loop].gain * loudness(loop, car, &voice->engine);
        layer->gain = glide(layer->gain, gain,
                            gain > layer->gain ? LAYERS[loop].attack : LAYERS[loop].release);
        if (loop <= LOOP_BURBLE) {
            layer->pitch = engine_hertz(&voice->engine) / LOOP_ENGINE_HERTZ;
        } else {
            double pitch = lerp(LAYERS[loop].low, LAYERS[loop].high, pace(loop, car));
            layer->pitch = layer->playing ? glide(layer->pitch, pitch, PITCH_LAG) : pitch;
        }
    }
}

void voice_fade(Voice *voice)
{
    voice->taken = false;
    for (Layer *layer = voice->layers; layer < voice->layers + LOOP_COUNT; layer++) {
        layer->gain = layer->playing ? glide(layer->gain, 0, FADE) : 0;
        voice->taken |= layer->playing;
    }
}

double voice_peak(const Voice *voice)
{
    double sum = 0;
    for (Loop loop = 0; loop < LOOP_COUNT; loop++)
        sum += voice->layers[loop].gain;
    return sum * voice->hearing.gain;
}

void voice_sound(Voice *voice, double gain)
{
    for (Layer *layer = voice->layers; layer < voice->layers + LOOP_COUNT; layer++) {
        bool audible = layer->gain * voice->hearing.gain > SILENT;
        if (audible)
            source_set(layer->source, voice->hearing, gain * layer->gain,
                       voice->tuning * layer->pitch);
        if (audible && !layer->playing)
            source_start(layer->source, layer->buffer);
        if (!audible && layer->playing)
            source_stop(layer->source);
        layer->playing = audible;
    }
}
