#include "audio/device.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <glib.h>
#ifdef __linux__
#include <alsa/asoundlib.h>
#endif

// Samples over which a loop fades in. OpenAL ramps a change of gain, but not a source's first.
#define LEAD_IN (WAVE_RATE / 100)

// The mixer leaves headroom; the limiter is there for the freak peak.
#define ATTRIBUTES ALC_HRTF_SOFT, ALC_FALSE, ALC_MAX_AUXILIARY_SENDS, 0, ALC_OUTPUT_LIMITER_SOFT, 1

#ifdef __linux__
static void ignore_alsa(G_GNUC_UNUSED const char *file, G_GNUC_UNUSED int line,
                        G_GNUC_UNUSED const char *function, G_GNUC_UNUSED int error,
                        G_GNUC_UNUSED const char *format, ...)
{
}
#endif

void device_silence_logs(void)
{
    g_setenv("ALSOFT_LOGLEVEL", "0", FALSE);
    g_setenv("PIPEWIRE_DEBUG", "0", FALSE);
#ifdef __linux__
    snd_lib_error_set_handler(ignore_alsa);
#endif
}

static bool start(ALCdevice *device, const ALCint *attributes)
{
    if (!device)
        return false;
    ALCcontext *context = alcCreateContext(device, attributes);
    if (!context) {
        alcCloseDevice(device);
        return false;
    }
    alcSetThreadContext(context);
    alDistanceModel(AL_NONE); // `spatialise` has allowed for distance
    return true;
}

bool device_open(void)
{
    return start(alcOpenDevice(NULL), (ALCint[]){ATTRIBUTES, 0});
}

bool device_is_connected(void)
{
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(alcGetContextsDevice(alcGetCurrentContext()), ALC_CONNECTED, 1, &connected);
    return connected;
}

void device_open_loopback(int rate)
{
    if (!start(alcLoopbackOpenDeviceSOFT(NULL),
               (ALCint[]){ALC_FREQUENCY, rate, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
                          ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ATTRIBUTES, 0}))
        g_error("OpenAL has no loopback device.");
}

void device_render(float *samples, int frames)
{
    alcRenderSamplesSOFT(alcGetContextsDevice(alcGetCurrentContext()), samples, frames);
}

void device_set_gain(double gain)
{
    alListenerf(AL_GAIN, gain);
}

void device_close(void)
{
    ALCcontext *context = alcGetCurrentContext();
    ALCdevice *device = alcGetContextsDevice(context);
    alcSetThreadContext(NULL);
    alcDestroyContext(context);
    alcCloseDevice(device);
}

// Uploads the wave, preceded by its own last `lead_in` samples as a fade-in.
static SoundBuffer upload(Wave wave, int lead_in)
{
    int count = lead_in + wave.count;
    g_autofree int16_t *samples = g_new(int16_t, count);
    double scale = INT16_MAX / wave_peak(wave);
    for (int i = 0; i < lead_in; i++)
        samples[i] =
            lrint(scale * smoothstep(0, lead_in, i) * wave.samples[wave.count - lead_in + i]);
    for (int i = 0; i < wave.count; i++)
        samples[lead_in + i] = lrint(scale * wave.samples[i]);
    wave_free(wave);

    SoundBuffer buffer;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_MONO16, samples, count * sizeof *samples, WAVE_RATE);
    return buffer;
}

SoundBuffer buffer_one_shot(Wave wave)
{
    return upload(wave, 0);
}

SoundBuffer buffer_looped(Wave wave)
{
    SoundBuffer buffer = upload(wave, LEAD_IN);
    alBufferiv(buffer, AL_LOOP_POINTS_SOFT, (ALint[]){LEAD_IN, LEAD_IN + wave.count});
    return buffer;
}

SoundSource source_new(bool looping)
{
    SoundSource source;
    alGenSources(1, &source);
    alSourcei(source, AL_LOOPING, looping);
    return source;
}

void source_set(SoundSource source, Spatial spatial, double gain, double pitch)
{
    alSource3f(source, AL_POSITION, spatial.right, spatial.up, -spatial.ahead);
    alSourcef(source, AL_GAIN, gain * spatial.gain);
    alSourcef(source, AL_PITCH, pitch * spatial.pitch);
}

void source_start(SoundSource source, SoundBuffer buffer)
{
    alSourcei(source, AL_BUFFER, buffer);
    alSourcePlay(source);
}

void source_stop(SoundSource source)
{
    alSourceStop(source);
}

bool source_is_playing(SoundSource source)
{
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}
