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

void replay_paint_hint(const Recorder *recorder, const Painter *painter, const Input *input)
{
    double age = (double)recorder->since_crash * TICK;
    if (!recorder_clip(recorder)->crash.happened || age > HINT_TIME || recorder->ticks == 0)
        return;
    const char *key = input_label(input, ACTION_REPLAY);
    Painter faded = painter_faded(painter, clamp(fmin(age, HINT_TIME - age) / HINT_FADE, 0, 1));
    hud_prompt(&faded, *key ? key : "Menu", "Open this crash");
}
