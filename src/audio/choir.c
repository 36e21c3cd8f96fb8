#include "audio/choir.h"

#include "core/list.h"

// A car with a voice counts as this much nearer, so that two abreast do not swap it to and fro.
static const double INCUMBENCY = 0.8;

// The most that the cars' peaks may add up to, which leaves room for the cues.
static const double CEILING = 0.65;

Choir choir_new(void)
{
    Buffer loops[LOOP_COUNT];
    for (Loop loop = 0; loop < LOOP_COUNT; loop++)
        loops[loop] = buffer_looped(loop_synthesise(loop));
    Choir choir;
    for (int i = 0; i < CHOIR_VOICES; i++)
        choir.voices[i] = voice_new(loops);
    return choir;
}

static Voice *voice_of(Choir *choir, const CarSound *car)
{
    for (Voice *voice = choir->voices; voice < choir->voices + CHOIR_VOICES; voice++)
        if (voice->taken && voice->car_id == car->id)
            return voice;
    return NULL;
}

static Voice *free_voice(Choir *choir)
{
    for (Voice *voice = choir->voices; voice < choir->voices + CHOIR_VOICES; voice++)
        if (!voice->taken)
            return voice;
    return NULL;
}

typedef struct {
    const CarSound *car;
    double distance; // metres, less any favour
} Claim;

// The best claims to a voice, best first. Returns how many.
static int rank(Choir *choir, const Soundscape *soundscape, Claim claims[CHOIR_HEARD + 1])
{
    int count = 0;
    list_each (car, soundscape->cars) {
        double favour = car == soundscape->cars ? 0 : voice_of(choir, car) ? INCUMBENCY : 1;
        Claim claim = {car, favour * vec2_distance(car->position, soundscape->listener.position)};
        int place = count;
        for (; place > 0 && claims[place - 1].distance > claim.distance; place--)
            claims[place] = claims[place - 1];
        claims[place] = claim;
        count += count < CHOIR_HEARD;
    }
    return count;
}

void choir_step(Choir *choir, const Soundscape *soundscape)
{
    Claim claims[CHOIR_HEARD + 1];
    bool following[CHOIR_VOICES] = {0};
    int count = rank(choir, soundscape, claims);
    for (int i = 0; i < count; i++) {
        const CarSound *car = claims[i].car;
        Hearing hearing = hear(soundscape, car->position, car->velocity);
        Voice *voice = voice_of(choir, car);
        if (!voice) {
            voice = free_voice(choir);
            if (!voice)
                continue; // it waits for a fade to end
            voice_take(voice, car, hearing);
        }
        voice_follow(voice, car, hearing);
        following[voice - choir->voices] = true;
    }

    double peak = 0;
    for (int i = 0; i < CHOIR_VOICES; i++) {
        if (!following[i])
            voice_fade(&choir->voices[i]);
        peak += voice_peak(&choir->voices[i]);
    }
    for (int i = 0; i < CHOIR_VOICES; i++)
        voice_sound(&choir->voices[i], CEILING / fmax(peak, CEILING));
}

bool choir_is_sounding(const Choir *choir)
{
    for (int i = 0; i < CHOIR_VOICES; i++)
        if (choir->voices[i].taken)
            return true;
    return false;
}
