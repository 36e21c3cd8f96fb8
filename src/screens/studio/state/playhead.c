#include "screens/studio/state/playhead.h"

#include "core/list.h"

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

static Cue impact_cue(const Collision *hit)
{
    return (Cue){
        .kind = CUE_IMPACT,
        .position = hit->point,
        .force = fmax(hit->delta_v[0] + hit->delta_v[1], fabs(hit->speeds[0] - hit->speeds[1]) / 2),
    };
}

void playhead_tick(Playhead *playhead, const SceneDocument *document, Soundscape *sound)
{
    if (!playhead->playing)
        return;
    double before = playhead->time, duration = scene_document_duration(document);
    playhead->time = fmin(before + playhead->rate * TICK, duration);
    list_each (hit, document->playback.collisions)
        if (hit->time > before && hit->time <= playhead->time)
            arrput(sound->cues, impact_cue(hit));
    if (playhead->time >= duration) {
        playhead->playing = playhead->looping;
        playhead->time = playhead->looping ? 0 : duration;
    }
}

double playhead_blended_time(const Playhead *playhead, double blend)
{
    return fmax(0, playhead->time + playhead->playing * (blend - 1) * playhead->rate * TICK);
}
