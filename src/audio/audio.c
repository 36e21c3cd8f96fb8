#include "audio/audio.h"

#include <assert.h>
#include <glib.h>

#include "audio/ambience.h"
#include "audio/cues.h"
#include "audio/step.h"
#include "audio/voice_pool.h"
#include "core/list.h"

static const struct {
    double power; // exponent on the setting, so that half sounds about half as loud
    double lag;   // seconds
} VOLUME = {.power = 2, .lag = 0.04};

static const struct {
    double fade;  // seconds
    double drain; // further seconds, for the device to play what it holds
} CLOSING = {.fade = 0.1, .drain = 0.1};

// Seconds between tries to open a device. The wait doubles, since there may never be one.
static const struct {
    double first, longest;
} RETRY = {.first = 0.25, .longest = 4};

static const double TIMEOUT = 1; // seconds with no frame, after which the cars fade out

struct Audio {
    // Shared between the game and the thread, under the lock.
    GMutex lock;
    Soundscape latest; // with lists of its own; cues gather until the next step
    double age;        // seconds since the game last sent it
    bool ready, closing;
    GCond began_closing;

    // Used only by the audio thread. A loopback has no thread, and steps as it renders.
    GThread *thread;
    VoicePool pool;
    CuePlayer cues;
    AmbiencePlayer ambience;
    Soundscape heard;
    double gain;
    int frames_to_step;
};

static void copy_soundscape(Soundscape *to, const Soundscape *from)
{
    CarSound *cars = to->cars;
    Cue *cues = to->cues;
    list_clear(cars);
    list_each (car, from->cars)
        arrput(cars, *car);
    list_each (cue, from->cues)
        arrput(cues, *cue);
    *to = *from;
    to->cars = cars;
    to->cues = cues;
}

// Nothing gathers while there is no device, or it would all sound at once on the next.
static void set_ready(Audio *audio, bool ready)
{
    g_mutex_lock(&audio->lock);
    audio->ready = ready;
    list_clear(audio->latest.cues);
    g_mutex_unlock(&audio->lock);
}

static void prepare(Audio *audio)
{
    audio->pool = voice_pool_new();
    audio->cues = cue_player_new();
    audio->ambience = ambience_player_new();
    set_ready(audio, true);
}

// Works on a copy, so that the game never waits for OpenAL. False once it is time to close.
static bool fetch(Audio *audio)
{
    g_mutex_lock(&audio->lock);
    audio->age += STEP;
    if (audio->age > TIMEOUT) {
        list_clear(audio->latest.cars);
        audio->latest.ambience = (Ambience){0};
    }
    list_clear(audio->heard.cues);
    copy_soundscape(&audio->heard, &audio->latest);
    list_clear(audio->latest.cues);
    bool open = !audio->closing;
    g_mutex_unlock(&audio->lock);
    return open;
}

static bool is_sounding(const Audio *audio)
{
    return voice_pool_is_sounding(&audio->pool) || cue_player_is_sounding(&audio->cues) ||
           ambience_player_is_sounding(&audio->ambience);
}

static void step(Audio *audio)
{
    double gain = pow(clamp(audio->heard.volume, 0, 1), VOLUME.power);
    bool would_click = fabs(gain - audio->gain) > SILENT && is_sounding(audio);
    audio->gain = would_click ? smooth_towards(audio->gain, gain, VOLUME.lag) : gain;
    device_set_gain(audio->gain);
    voice_pool_step(&audio->pool, &audio->heard);
    cue_player_step(&audio->cues, &audio->heard);
    ambience_player_step(&audio->ambience, &audio->heard);
}

static void fade_out(const Audio *audio)
{
    for (int i = 1; i * STEP < CLOSING.fade + CLOSING.drain; i++) {
        device_set_gain(audio->gain * smoothstep(CLOSING.fade, 0, i * STEP));
        g_usleep(STEP * G_USEC_PER_SEC);
    }
}

// Until the device is lost or it is time to close. OpenAL mixes on a thread of its own, so there is
// no underrun when this one is late.
static void play_on_device(Audio *audio)
{
    prepare(audio);
    while (device_is_connected() && fetch(audio)) {
        step(audio);
        g_usleep(STEP * G_USEC_PER_SEC);
    }
    set_ready(audio, false);
    if (device_is_connected() && is_sounding(audio))
        fade_out(audio);
}

// False, at once, if it is time to close.
static bool wait_to_retry(Audio *audio, double seconds)
{
    int64_t deadline = g_get_monotonic_time() + (int64_t)(seconds * G_USEC_PER_SEC);
    g_mutex_lock(&audio->lock);
    while (!audio->closing && g_cond_wait_until(&audio->began_closing, &audio->lock, deadline))
        continue;
    bool open = !audio->closing;
    g_mutex_unlock(&audio->lock);
    return open;
}

static void *run(void *data)
{
    Audio *audio = data;
    double wait = 0;
    do {
        if (device_open()) {
            play_on_device(audio);
            device_close();
            wait = 0;
        }
        wait = clamp(2 * wait, RETRY.first, RETRY.longest);
    } while (wait_to_retry(audio, wait));
    return NULL;
}

static Audio *audio_new(void)
{
    device_silence_logs();
    Audio *audio = g_new0(Audio, 1);
    g_mutex_init(&audio->lock);
    g_cond_init(&audio->began_closing);
    return audio;
}

Audio *audio_open(void)
{
    Audio *audio = audio_new();
    audio->thread = g_thread_new("audio", run, audio);
    return audio;
}

Audio *audio_open_loopback(void)
{
    Audio *audio = audio_new();
    device_open_loopback(AUDIO_RATE);
    prepare(audio);
    return audio;
}

void audio_close(Audio *audio)
{
    g_mutex_lock(&audio->lock);
    audio->closing = true;
    g_cond_signal(&audio->began_closing);
    g_mutex_unlock(&audio->lock);
    if (audio->thread)
        g_thread_join(audio->thread);
    else
        device_close();
    arrfree(audio->latest.cars);
    arrfree(audio->latest.cues);
    arrfree(audio->heard.cars);
    arrfree(audio->heard.cues);
    g_cond_clear(&audio->began_closing);
    g_mutex_clear(&audio->lock);
    g_free(audio);
}

void audio_play(Audio *audio, const Soundscape *soundscape)
{
    g_mutex_lock(&audio->lock);
    if (audio->ready) {
        copy_soundscape(&audio->latest, soundscape);
        audio->age = 0;
    }
    g_mutex_unlock(&audio->lock);
}

void audio_render(Audio *audio, float *samples, int frames)
{
    assert(!audio->thread);
    while (frames > 0) {
        if (audio->frames_to_step == 0) {
            fetch(audio);
            step(audio);
            audio->frames_to_step = AUDIO_RATE / STEPS_PER_SECOND;
        }
        int count = MIN(frames, audio->frames_to_step);
        device_render(samples, count);
        samples += 2 * count;
        frames -= count;
        audio->frames_to_step -= count;
    }
}
