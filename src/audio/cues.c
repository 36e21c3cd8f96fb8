#include "audio/cues.h"

#include "audio/step.h"
#include "audio/strikes.h"
#include "core/list.h"

static const double CHIME_GAINS[CUE_KIND_COUNT] = {
    [CUE_COUNT] = 0.34,  [CUE_GO] = 0.42,      [CUE_TICK] = 0.11,    [CUE_CONFIRM] = 0.18,
    [CUE_REFUSE] = 0.22, [CUE_SUCCESS] = 0.32, [CUE_SHUTTER] = 0.26,
};

static const struct {
    double faintest, hardest; // m/s of closing speed
    double gain;              // at its hardest
    double power;             // of the violence, by which the gain grows
    double detune;            // octaves either way
} IMPACT = {.faintest = 0.4, .hardest = 22, .gain = 0.65, .power = 0.7, .detune = 0.15};

// A pile-up is heard as a run of crashes, not as their sum.
static const struct {
    double height; // times the gain of the last impact
    double decay;  // seconds
} MASK = {.height = 1.8, .decay = 0.2};

Cues cues_new(void)
{
    Cues cues = {0};
    for (CueKind kind = 0; kind < CUE_KIND_COUNT; kind++)
        if (kind != CUE_IMPACT)
            cues.chimes[kind] = buffer_once(strike_cue(kind));
    for (int grade = 0; grade < IMPACT_GRADES; grade++)
        for (int take = 0; take < IMPACT_TAKES; take++)
            cues.impacts[grade][take] =
                buffer_once(strike_impact(grade / (IMPACT_GRADES - 1.0), &cues.random));
    for (int i = 0; i < CUE_SOURCES; i++) {
        cues.chime_sources[i] = source_new(false);
        cues.impact_sources[i] = source_new(false);
    }
    return cues;
}

// Does nothing if every source is busy.
static void start(const Source sources[CUE_SOURCES], Buffer buffer, Hearing hearing, double gain,
                  double pitch)
{
    for (int i = 0; i < CUE_SOURCES; i++) {
        if (!source_is_playing(sources[i])) {
            source_set(sources[i], hearing, gain, pitch);
            source_start(sources[i], buffer);
            return;
        }
    }
}

static double violence(const Cue *impact)
{
    return clamp((impact->force - IMPACT.faintest) / (IMPACT.hardest - IMPACT.faintest), 0, 1);
}

static Hearing hear_impact(const Soundscape *soundscape, const Cue *impact)
{
    Hearing hearing = hear(soundscape, impact->position, soundscape->listener_velocity);
    hearing.gain *= pow(violence(impact), IMPACT.power);
    return hearing;
}

static void start_loudest_impact(Cues *cues, const Soundscape *soundscape)
{
    const Cue *loudest = NULL;
    Hearing hearing = {.gain = fmax(cues->mask, SILENT)};
    list_each (cue, soundscape->cues) {
        if (cue->kind == CUE_IMPACT && hear_impact(soundscape, cue).gain > hearing.gain) {
            loudest = cue;
            hearing = hear_impact(soundscape, cue);
        }
    }
    if (!loudest)
        return;
    int grade = (int)lround(violence(loudest) * (IMPACT_GRADES - 1));
    cues->take = (cues->take + random_int(&cues->random, 1, IMPACT_TAKES - 1)) % IMPACT_TAKES;
    cues->mask = MASK.height * hearing.gain;
    double pitch = exp2(random_real(&cues->random, -IMPACT.detune, IMPACT.detune));
    start(cues->impact_sources, cues->impacts[grade][cues->take], hearing, IMPACT.gain, pitch);
}

void cues_step(Cues *cues, const Soundscape *soundscape)
{
    const Hearing in_front = {.ahead = 1, .gain = 1, .pitch = 1};
    bool started[CUE_KIND_COUNT] = {0}; // two of a kind together would only be twice as loud
    list_each (cue, soundscape->cues) {
        if (cue->kind != CUE_IMPACT && !started[cue->kind])
            start(cues->chime_sources, cues->chimes[cue->kind], in_front, CHIME_GAINS[cue->kind],
                  1);
        started[cue->kind] = true;
    }
    cues->mask = glide(cues->mask, 0, MASK.decay);
    start_loudest_impact(cues, soundscape);
}

bool cues_are_sounding(const Cues *cues)
{
    for (int i = 0; i < CUE_SOURCES; i++)
        if (source_is_playing(cues->chime_sources[i]) || source_is_playing(cues->impact_sources[i]))
            return true;
    return false;
}
