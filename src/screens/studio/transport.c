#include "core/list.h"
#include "screens/studio/parts.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define STEP 0.05 // seconds
#define SMALL_BUTTON (4.5 * UI_GRID)
#define PLAY_WIDTH (8.5 * UI_GRID)
#define RATE_WIDTH (18 * UI_GRID)
#define LOOP_WIDTH (7 * UI_GRID)

static const double RATES[] = {0.1, 0.25, 0.5, 1};
static const char *const RATE_TITLES[] = {"0.1", "¼", "½", "1×"};

static void play_or_pause(Studio *studio)
{
    studio->playing = !studio->playing;
    if (studio->playing && studio->time >= studio_duration(studio))
        studio->time = 0;
}

static void step_button(Studio *studio, Ui *ui, ScreenRect area, int way)
{
    Key key = way < 0 ? KEY_COMMA : KEY_PERIOD,
        bumper = way < 0 ? KEY_PAD_LEFT_BUMPER : KEY_PAD_RIGHT_BUMPER;
    bool repeats = ui_handles_input(ui) && !ui->grabs_keys &&
                   (input_repeats(ui->input, key) || input_repeats(ui->input, bumper));
    if (ui_button(ui, area, way < 0 ? "‹" : "›", BUTTON_PLAIN) || repeats) {
        studio->playing = false;
        studio->time = clamp((round(studio->time / STEP) + way) * STEP, 0, studio->timeline.span);
    }
    ui_key_tooltip(ui, way < 0 ? "A step back" : "A step on", key);
}

static void rate_choice(Studio *studio, Ui *ui, ScreenRect area)
{
    int chosen = 0;
    while (chosen + 1 < (int)G_N_ELEMENTS(RATES) && RATES[chosen] < studio->rate)
        chosen++;
    if (ui_choice(ui, area, "", &chosen, RATE_TITLES, G_N_ELEMENTS(RATES)))
        studio->rate = RATES[chosen];
    ui_tooltip(ui, "Slow motion");
}

void transport(Studio *studio, Ui *ui, ScreenRect row)
{
    // With a widget in focus, Space presses that instead.
    bool by_key = (ui_key(ui, KEY_SPACE) && !ui_has_keys(ui)) || ui_key(ui, KEY_PAD_Y);
    if (ui_button(ui, cut_left(&row, PLAY_WIDTH), studio->playing ? "Pause" : "Play",
                  BUTTON_PRIMARY) ||
        by_key)
        play_or_pause(studio);
    ui_key_tooltip(ui, "Plays or pauses", KEY_SPACE);
    if (ui_hotkey_button(ui, cut_left(&row, SMALL_BUTTON), "«", BUTTON_PLAIN, KEY_0,
                         "Back to the start"))
        studio->time = 0;
    step_button(studio, ui, cut_left(&row, SMALL_BUTTON), -1);
    step_button(studio, ui, cut_left(&row, SMALL_BUTTON), 1);

    ScreenRect loop = cut_right(&row, LOOP_WIDTH);
    rate_choice(studio, ui, cut_right(&row, RATE_WIDTH));
    studio->looping ^= ui_button(ui, loop, "Loop", studio->looping ? BUTTON_PRIMARY : BUTTON_PLAIN);
    g_autofree char *clock = g_strdup_printf("%.2f s", studio->time);
    paint_label(&ui->painter, area_inset(row, UI_GAP, 0), ALIGN_LEFT, TEXT_BOLD, UI_INK, clock);
}

void transport_tick(Studio *studio)
{
    if (!studio->playing)
        return;
    double before = studio->time, duration = studio_duration(studio);
    studio->time = fmin(before + studio->rate * TICK, duration);
    list_each (hit, studio->playback.collisions)
        if (hit->time > before && hit->time <= studio->time)
            arrput(studio->screen.shell->sound.cues,
                   ((Cue){CUE_IMPACT, hit->point,
                          fmax(hit->delta_v[0] + hit->delta_v[1],
                               fabs(hit->speeds[0] - hit->speeds[1]) / 2)}));
    if (studio->time >= duration) {
        studio->playing = studio->looping;
        studio->time = studio->looping ? 0 : duration;
    }
}
