#include "screens/shared/combo_hud.h"

// Seconds.
#define OUTCOME_TIME 2.0
#define FADE_TIME 0.3
#define PULSE_TIME 0.25

#define WIDTH (24 * UI_GRID)
#define HEIGHT (10.5 * UI_GRID)
#define TOP (29 * UI_GRID) // below a minimap

void combo_hud_step(ComboHud *hud, Shell *shell, const Combo *combo)
{
    hud->seconds_left = fmax(0, hud->seconds_left - TICK);
    hud->pulse = combo->linked ? 1 : approach(hud->pulse, 0, TICK / PULSE_TIME);
    if (combo->linked)
        shell_play_cue(shell, CUE_TICK);
    if (combo->banked > 0 || combo->lost > 0) {
        *hud = (ComboHud){.outcome = combo->banked - combo->lost, .seconds_left = OUTCOME_TIME};
        shell_play_cue(shell, combo->banked > 0 ? CUE_BANK : CUE_REFUSE);
    }
}

// Returns the row for the figure.
static ScreenRect paint_card(const Painter *painter, const char *heading, Colour ink,
                             const char *footnote, double share_left)
{
    ScreenRect card = {painter->width - UI_MARGIN - WIDTH, TOP, WIDTH,
                       HEIGHT + (*footnote ? 2 * UI_GRID : 0)};
    paint_panel(painter, card, UI_RADIUS, UI_DARK_PANEL);
    ScreenRect area = area_inset(card, 2 * UI_GRID, UI_GRID);
    paint_label(painter, cut_top(&area, 2.5 * UI_GRID), ALIGN_LEFT, TEXT_STRONG, ink, heading);
    if (*footnote)
        paint_label(painter, cut_bottom(&area, 1.5 * UI_GRID), ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK,
                    footnote);
    ScreenRect bar = cut_bottom(&area, 3);
    bar.width *= share_left;
    paint_panel(painter, bar, 1.5, ink);
    return area;
}

static void paint_building(const ComboHud *hud, const Painter *painter, const Combo *combo,
                           const char *footnote)
{
    int multiplier = combo_multiplier(combo);
    g_autofree char *points = g_strdup_printf("%d", combo_value(combo) / multiplier);
    g_autofree char *times = g_strdup_printf("×%d", multiplier);
    ScreenRect row =
        paint_card(painter, feat_title(combo->latest), colour_mix(UI_ACCENT, UI_INK, hud->pulse),
                   footnote, 1 - combo->idle / COMBO_WINDOW);
    row.y -= UI_GAP * hud->pulse;
    paint_label(painter, row, ALIGN_LEFT, TEXT_FIGURE, UI_INK, points);
    paint_label(painter, row, ALIGN_RIGHT, TEXT_HEADING, multiplier > 1 ? UI_ACCENT : UI_FAINT_INK,
                times);
}

void combo_hud_paint(const ComboHud *hud, const Painter *painter, const Combo *combo,
                     const char *footnote)
{
    if (combo->links > 0) {
        paint_building(hud, painter, combo, footnote);
    } else if (hud->seconds_left > 0) {
        bool banked = hud->outcome > 0;
        Painter faded = painter_faded(painter, fmin(hud->seconds_left / FADE_TIME, 1));
        Colour ink = banked ? UI_GAIN : UI_ALARM;
        g_autofree char *points = g_strdup_printf("%s%d", banked ? "+" : "–", abs(hud->outcome));
        ScreenRect row = paint_card(&faded,
                                    hud->is_best ? "Your best combo"
                                    : banked     ? "Banked"
                                                 : "Combo lost",
                                    ink, footnote, 1);
        paint_label(&faded, row, ALIGN_LEFT, TEXT_FIGURE, ink, points);
    }
}
