#include "screens/studio/state/playhead.h"

#include "screens/studio/state/scene_sound.h"

void playhead_pause_at(Playhead *playhead, double time)
{
    playhead->time = time;
    playhead->playing = false;
}

void playhead_toggle(Playhead *playhead, const SceneDocument *document)
{
    playhead->playing = !playhead->playing;
    if (playhead->playing && playhead->time >= scene_document_duration(document))
        playhead->time = 0;
}

void playhead_tick(Playhead *playhead, const SceneDocument *document, Soundscape *sound)
{
    if (!playhead->playing)
        return;
    double before = playhead->time, duration = scene_document_duration(document);
    playhead->time = fmin(before + playhead->rate * TICK, duration);
    scene_sound_add_impacts(document, before, playhead->time, sound);
    if (playhead->time >= duration) {
        playhead->playing = playhead->looping;
        playhead->time = playhead->looping ? 0 : duration;
    }
}

double playhead_blended_time(const Playhead *playhead, double blend)
{
    return fmax(0, playhead->time + playhead->playing * (blend - 1) * playhead->rate * TICK);
}
