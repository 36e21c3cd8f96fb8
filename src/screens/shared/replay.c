#include "screens/shared/replay.h"

#define LEAD_IN 1.0                             // seconds before the hit at which the scene opens
#define MIN_DRIVE_TICKS (2L * TICKS_PER_SECOND) // of a drive with no crash in it
#define HINT_TIME 7.0                           // seconds
#define HINT_FADE 0.5

void replay_open(Shell *shell, const Recorder *recorder, CarNamer *name,
                 LevelCapturer *capture_level, void *level)
{
    const Clip *clip = recorder_clip(recorder);
    if (!clip->crash.happened && recorder->ticks < MIN_DRIVE_TICKS) {
        shell_notify(shell, "Drive a little first: there is nothing to open yet");
        return;
    }
    Capture capture = capture_begin(clip, name, level);
    capture_level(&capture, level);
    Scene scene = capture_finish(&capture);
    shell_open(
        shell, SCREEN_REPLAY,
        &(ScreenArgs){.replay = {.scene = scene, .time = fmax(0, capture.crash_time - LEAD_IN)}});
}

static void paint_prompt(const Painter *painter, int row, long ticks, const char *key,
                         const char *meaning)
{
    double age = (double)ticks * TICK;
    Painter faded = painter_faded(painter, clamp(fmin(age, HINT_TIME - age) / HINT_FADE, 0, 1));
    if (age < HINT_TIME)
        hud_prompt(&faded, row, *key ? key : "Menu", meaning);
}

void replay_paint_hint(const Recorder *recorder, const Painter *painter, const Input *input)
{
    bool has_crash = recorder_clip(recorder)->crash.happened && recorder->ticks > 0 &&
                     (double)recorder->since_crash * TICK < HINT_TIME;
    if (has_crash)
        paint_prompt(painter, 0, recorder->since_crash, input_label(input, ACTION_REPLAY),
                     "Open this crash");
    if (recorder_highlight_clip(recorder)->highlight.kind != HIGHLIGHT_NONE)
        paint_prompt(painter, has_crash, recorder->since_highlight,
                     input_label(input, ACTION_INSTANT_REPLAY), "Instant replay");
}
