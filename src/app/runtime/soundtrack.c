#include "app/runtime/soundtrack.h"

#include "audio/audio.h"
#include "core/list.h"
#include "store/scratch_file.h"

#define FRAMES_A_TICK (AUDIO_RATE / TICKS_PER_SECOND)

int soundtrack_record(VideoJob *job, GError **error)
{
    Audio *audio = audio_open_loopback();
    Soundscape sound = {.volume = 1};
    int16_t *samples = NULL;
    for (int tick = 0; tick * TICK < job->seconds; tick++) {
        list_clear(sound.cars);
        list_clear(sound.cues);
        job->hear(job, (tick - 1) * TICK, tick * TICK, &sound);
        audio_play(audio, &sound);
        float mixed[2 * FRAMES_A_TICK];
        audio_render(audio, mixed, FRAMES_A_TICK);
        for (size_t i = 0; i < G_N_ELEMENTS(mixed); i++)
            arrput(samples, GINT16_TO_LE((int16_t)lrint(INT16_MAX * clamp(mixed[i], -1, 1))));
    }
    audio_close(audio);
    int file = scratch_file_new(samples, arrlenu(samples) * sizeof *samples, error);
    arrfree(samples);
    arrfree(sound.cars);
    arrfree(sound.cues);
    return file;
}
