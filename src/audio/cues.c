#include "audio/cues.h"

#include "audio/step.h"
#include "audio/synth.h"
#include "core/list.h"

static const double CHIME_GAINS[CUE_KIND_COUNT] = {
    [CUE_COUNTDOWN] = 0.34, [CUE_GO] = 0.42,      [CUE_TICK] = 0.11,    [CUE_CONFIRM] = 0.18,
    [CUE_REFUSE] = 0.22,    [CUE_SUCCESS] = 0.32, [CUE_SHUTTER] = 0.26, [CUE_LANDING] = 0.48,
    [CUE_SPLASH] = 0.4,     [CUE_SMASH] = 0.45,   [CUE_SQUEAK] = 0.36,  [CUE_BANK] = 0.2,
    [CUE_YELP] = 0.22,      [CUE_CARROT] = 0.32,
};

// The m/s at which a cue is at its loudest, for those that have a force.
static const double FULL_FORCES[CUE_KIND_COUNT] = {
    [CUE_LANDING] = 11, [CUE_SPLASH] = 16, [CUE_SMASH] = 20, [CUE_SQUEAK] = 6};

static const struct {
    double faintest, hardest; // m/s of closing speed
    double gain;              // at its hardest
    double power;             // gain grows as severity to this power
    double detune;            // octaves either way
} IMPACT = {.faintest = 0.4, .hardest = 22, .gain = 0.65, .power = 0.7, .detune = 0.15};

// A pile-up is heard as a run of crashes, not as their sum.
static const struct {
    double height; // times the gain of the last impact
    double decay;  // seconds
} MASK = {.height = 1.8, .decay = 0.2};

// A startled crowd is heard as a few voices, one after another.
static const struct {
    double gap;    // seconds
    double detune; // octaves either way
} YELP = {.gap = 0.11, .detune = 0.35};

CuePlayer cue_player_new(void)
{
    CuePlayer cues = {0};
    for (CueKind kind = 0; kind < CUE_KIND_COUNT; kind++)
        if (kind != CUE_IMPACT)
            cues.chimes[kind] = buffer_one_shot(synth_cue(kind));
    for (int level = 0; level < IMPACT_LEVELS; level++)
        for (int variant = 0; variant < IMPACT_VARIANTS; variant++)
            cues.impacts[level][variant] =
                buffer_one_shot(synth_impact(level / (IMPACT_LEVELS - 1.0), &cues.random));
    for (int i = 0; i < CUE_SOURCES; i++) {
        cues.chime_sources[i] = source_new(false);
        cues.impact_sources[i] = source_new(false);
    }
    return cues;
}

// Does nothing if every source is busy.
static void start(const SoundSource sources[CUE_SOURCES], SoundBuffer buffer, Spatial spatial,
                  double gain, double pitch)
{
    for (int i = 0; i < CUE_SOURCES; i++) {
        if (!source_is_playing(sources[i])) {
            source_set(sources[i], spatial, gain, pitch);
            source_start(sources[i], buffer);
            return;
        }
    }
}

static double severity(const Cue *impact)
{
    return clamp((impact->force - IMPACT.faintest) / (IMPACT.hardest - IMPACT.faintest), 0, 1);
}

static Spatial spatialise_impact(const Soundscape *soundscape, const Cue *impact)
{
    Spatial spatial =
        spatialise(soundscape, impact->position, impact->height, soundscape->listener_velocity);
    spatial.gain *= pow(severity(impact), IMPACT.power);
    return spatial;
}

static void start_loudest_impact(CuePlayer *cues, const Soundscape *soundscape)
{
    const Cue *loudest = NULL;
    Spatial spatial = {.gain = fmax(cues->mask, SILENT)};
    list_each (cue, soundscape->cues) {
        if (cue->kind == CUE_IMPACT && spatialise_impact(soundscape, cue).gain > spatial.gain) {
            loudest = cue;
            spatial = spatialise_impact(soundscape, cue);
        }
    }
    if (!loudest)
        return;
    int level = (int)lround(severity(loudest) * (IMPACT_LEVELS - 1));
    cues->variant =
        (cues->variant + random_int(&cues->random, 1, IMPACT_VARIANTS - 1)) % IMPACT_VARIANTS;
    cues->mask = MASK.height * spatial.gain;
    double pitch = exp2(random_real(&cues->random, -IMPACT.detune, IMPACT.detune));
    start(cues->impact_sources, cues->impacts[level][cues->variant], spatial, IMPACT.gain, pitch);
}

static double chime_gain(const Cue *cue)
{
    double full = FULL_FORCES[cue->kind];
    return CHIME_GAINS[cue->kind] * (full > 0 ? pow(fmin(cue->force / full, 1), IMPACT.power) : 1);
}

static void start_yelp(CuePlayer *cues, const Soundscape *soundscape, const Cue *yelp)
{
    if (cues->yelp_wait > 0)
        return;
    cues->yelp_wait = YELP.gap;
    start(cues->chime_sources, cues->chimes[CUE_YELP],
          spatialise(soundscape, yelp->position, yelp->height, (Vec2){0}), chime_gain(yelp),
          exp2(random_real(&cues->random, -YELP.detune, YELP.detune)));
}

void cue_player_step(CuePlayer *cues, const Soundscape *soundscape)
{
    const Spatial in_front = {.ahead = 1, .gain = 1, .pitch = 1};
    bool started[CUE_KIND_COUNT] = {0}; // two of a kind together would only be twice as loud
    list_each (cue, soundscape->cues) {
        if (cue->kind == CUE_YELP)
            start_yelp(cues, soundscape, cue);
        else if (cue->kind != CUE_IMPACT && !started[cue->kind])
            start(cues->chime_sources, cues->chimes[cue->kind], in_front, chime_gain(cue), 1);
        started[cue->kind] = true;
    }
    cues->yelp_wait -= STEP;
    cues->mask = smooth_towards(cues->mask, 0, MASK.decay);
    start_loudest_impact(cues, soundscape);
}

bool cue_player_is_sounding(const CuePlayer *cues)
{
    for (int i = 0; i < CUE_SOURCES; i++)
        if (source_is_playing(cues->chime_sources[i]) || source_is_playing(cues->impact_sources[i]))
            return true;
    return false;
}
