#include "screens/city/events/discovery_hud.h"

#include "screens/map/map_markers.h"
#include "ui/paint/text.h"

#define TOP (UI_MARGIN + 7.5 * UI_GRID) // under the caption
#define WIDTH (46 * UI_GRID)
#define RESULT_HEIGHT (14 * UI_GRID)
#define CARROT_HEIGHT (9 * UI_GRID)
#define STRIP_HEIGHT (4.5 * UI_GRID)
#define BADGE_RADIUS (3.25 * UI_GRID)
#define BAR_SPAN 1.12 // times gold's target

// Seconds.
#define FADE_TIME 0.3
#define COUNT_TIME 0.45 // in which the bar fills, after which the medal drops in
#define FLASH_TIME 0.22

#define FLASH_OPACITY 0.18

typedef struct {
    char text[24];
} FigureText;

static double unit_scale(const DiscoveryCard *card, SpeedUnit unit)
{
    return card->kind == EVENT_SPEED_TRAP ? unit.per_metre_a_second : 1;
}

static const char *unit_name(const DiscoveryCard *card, SpeedUnit unit)
{
    return card->kind == EVENT_SPEED_TRAP ? unit.name : "m";
}

static double shown_target(const DiscoveryCard *card, Medal medal, SpeedUnit unit)
{
    return ceil(card->targets.needs[medal] * unit_scale(card, unit) - 1e-6);
}

// A result shows as reaching a target only if it has.
static double shown_result(const DiscoveryCard *card, double result, SpeedUnit unit)
{
    return fmax(floor(result * unit_scale(card, unit)),
                shown_target(card, medal_for(&card->targets, result), unit));
}

static FigureText figure_text(const DiscoveryCard *card, double figure, SpeedUnit unit)
{
    FigureText text;
    g_snprintf(text.text, sizeof text.text, "%.0f %s", figure, unit_name(card, unit));
    return text;
}

// "Silver at 160 km/h", or after gold "Best 183 km/h". The caller frees it.
static char *aim_text(const DiscoveryCard *card, SpeedUnit unit)
{
    Medal next = medal_after(card->held);
    if (card->held == MEDAL_GOLD)
        return g_strconcat(
            "Best ",
            figure_text(card, shown_result(card, fmax(card->best, card->result), unit), unit).text,
            NULL);
    return g_strdup_printf("%s at %s", MEDAL_TITLES[next],
                           figure_text(card, shown_target(card, next, unit), unit).text);
}

static ScreenRect top_centre(const Painter *painter, double height)
{
    return (ScreenRect){(painter->width - WIDTH) / 2, TOP, WIDTH, height};
}

// Paints its panel, and returns the area inside.
static ScreenRect begin_card(const DiscoveryCard *card, Painter *painter, ScreenRect panel)
{
    double opacity = smoothstep(0, FADE_TIME, fmin(2 * card->age, card->seconds_left));
    *painter = painter_faded(painter, opacity);
    panel.y -= UI_GRID * (1 - opacity);
    paint_panel(painter, panel, UI_RADIUS, UI_DARK_PANEL);
    return area_inset(panel, 2 * UI_GRID, fmin(1.25 * UI_GRID, panel.height / 6));
}

// It overshoots, and settles at 1.
static double pop(double seconds)
{
    return seconds < 0 ? 0 : 1 - exp(-9 * seconds) * cos(16 * seconds);
}

static void paint_medal(const Painter *painter, vec2s centre, Medal medal, double age)
{
    Colour metal = colour_hex(MEDAL_COLOURS[medal]);
    double radius = BADGE_RADIUS * pop(age);
    paint_arc(painter, centre, BADGE_RADIUS - 1, 0, TAU, 2, UI_CONTROL);
    if (medal == MEDAL_NONE || radius < 1)
        return;
    paint_dot(painter, centre, radius, metal);
    paint_dot(painter, centre, 0.8 * radius, colour_scaled(metal, 0.72));
    for (int i = 0; i < 5; i++) {
        Pose ray = {{centre.x, centre.y}, TAU * i / 5};
        const Vec2 ends[] = {pose_point(ray, 0, -0.13 * radius), pose_point(ray, 0.52 * radius, 0),
                             pose_point(ray, 0, 0.13 * radius)};
        for (int side = 0; side < 2; side++)
            paint_line(
                painter,
                (vec2s[]){v2(ends[side].x, ends[side].z), v2(ends[side + 1].x, ends[side + 1].z)},
                2, 0.15 * radius, colour_mix(metal, UI_INK, 0.4));
    }
}

// A notch for each medal, which lights as the result passes it.
static void paint_bar(const Painter *painter, ScreenRect bar, const DiscoveryCard *card,
                      double result)
{
    double scale = bar.width / (BAR_SPAN * card->targets.needs[MEDAL_GOLD]);
    ScreenRect filled = bar;
    filled.width = clamp(scale * result, bar.height, bar.width);
    paint_panel(painter, bar, bar.height / 2, UI_CONTROL);
    paint_panel(painter, filled, bar.height / 2, colour_hex(EVENT_KINDS[card->kind].colour));
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        vec2s notch = v2(bar.x + scale * card->targets.needs[medal], area_centre(bar).y);
        paint_dot(painter, notch, 1.3 * bar.height, colour_hex(MEDAL_COLOURS[medal]));
        if (result < card->targets.needs[medal])
            paint_dot(painter, notch, 0.9 * bar.height, UI_DARK_INK);
    }
}

// `is_final` is false for a jump that is still in the air.
static void paint_result(Painter painter, const DiscoveryCard *card, SpeedUnit unit, bool is_final)
{
    bool counts_up = card->kind == EVENT_SPEED_TRAP;
    DiscoveryCard steady = *card;
    steady.age += counts_up ? 0 : FADE_TIME; // a jump's card is there already
    ScreenRect area = begin_card(&steady, &painter, top_centre(&painter, RESULT_HEIGHT));
    double result = card->result * (counts_up ? smoothstep(-COUNT_TIME, COUNT_TIME, card->age) : 1);
    paint_bar(&painter, area_inset(cut_bottom(&area, 1.5 * UI_GRID), 0, 3.5), card, result);
    paint_medal(&painter, area_centre(cut_left(&area, 2 * BADGE_RADIUS)), card->medal,
                is_final ? card->age - counts_up * COUNT_TIME : -1);
    cut_left(&area, UI_GRID);
    paint_label(&painter, cut_top(&area, 2.5 * UI_GRID), ALIGN_LEFT, TEXT_BOLD,
                colour_hex(EVENT_KINDS[card->kind].colour), card->name);
    g_autofree char *figure = g_strdup_printf("%.0f", shown_result(card, result, unit));
    paint_label(&painter, area, ALIGN_LEFT, TEXT_FIGURE, UI_INK, figure);
    paint_text(&painter, area.x + text_width(&painter, TEXT_FIGURE, figure) + UI_GAP,
               area_centre(area).y + UI_GRID, ALIGN_LEFT, TEXT_BOLD, UI_FAINT_INK,
               unit_name(card, unit));
    if (!is_final)
        return;
    bool is_best = card->best > 0 && card->result > card->best;
    g_autofree char *aim = aim_text(card, unit);
    area = area_inset(area, 0, UI_GAP);
    paint_label(&painter, cut_top(&area, area.height / 2), ALIGN_RIGHT, TEXT_STRONG,
                card->medal != MEDAL_NONE ? colour_hex(MEDAL_COLOURS[card->medal]) : UI_FAINT_INK,
                card->medal != MEDAL_NONE ? MEDAL_TITLES[card->medal] : "No medal");
    paint_label(&painter, area, ALIGN_RIGHT, TEXT_SMALL, UI_FAINT_INK,
                is_best && card->held == MEDAL_GOLD ? "A new best" : aim);
}

static void paint_carrots(Painter painter, const DiscoveryPlay *play, ScreenRect panel)
{
    const DiscoveryCard *card = &play->carrot;
    ScreenRect area = begin_card(card, &painter, panel);
    g_autofree char *count = g_strdup_printf("%d of %d", play->found, play->carrots);
    paint_label(&painter, cut_bottom(&area, 2 * UI_GRID), ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK,
                card->is_assisted              ? "The autopilot leaves it for you"
                : play->found == play->carrots ? "Every golden carrot in town!"
                                               : card->name);
    paint_label(&painter, cut_left(&area, 15 * UI_GRID), ALIGN_LEFT, TEXT_HEADING,
                colour_hex(EVENT_KINDS[EVENT_CARROT].colour), count);
    for (int i = 0; i < play->carrots; i++)
        map_paint_icon(&painter, area_centre(area_column(area, i, play->carrots)),
                       1.5 * UI_GRID * (i == play->found - 1 ? pop(card->age - FADE_TIME / 2) : 1),
                       &ICON_CARROT,
                       colour_hex(MEDAL_COLOURS[i < play->found ? MEDAL_GOLD : MEDAL_NONE]));
}

static void paint_ahead(Painter painter, const DiscoveryCard *card, SpeedUnit unit)
{
    ScreenRect area = begin_card(card, &painter, top_centre(&painter, STRIP_HEIGHT));
    Colour ink = colour_hex(EVENT_KINDS[card->kind].colour);
    if (card->kind == EVENT_CARROT) {
        map_paint_icon(&painter, area_centre(cut_left(&area, 2.5 * UI_GRID)), 1.3 * UI_GRID,
                       &ICON_CARROT, ink);
        paint_label(&painter, area, ALIGN_CENTRE, TEXT_BOLD, ink, "A golden carrot is near");
        return;
    }
    g_autofree char *aim = aim_text(card, unit);
    g_autofree char *title = g_strconcat(EVENT_KINDS[card->kind].title, " ahead", NULL);
    paint_label(&painter, area, ALIGN_LEFT, TEXT_BOLD, ink, title);
    paint_label(&painter, area, ALIGN_RIGHT, TEXT_BOLD,
                colour_hex(MEDAL_COLOURS[medal_after(card->held)]), aim);
}

bool discovery_hud_paint(const DiscoveryPlay *play, const Painter *painter, SpeedUnit unit,
                         bool results_only)
{
    const DiscoveryCard *scored = &play->scored, *ahead = &play->ahead;
    bool has_scored = scored->seconds_left > 0, has_carrot = play->carrot.seconds_left > 0;
    bool is_flying =
        ahead->seconds_left > 0 && ahead->result > 0 && !(has_scored && scored->age < 1);
    bool has_ahead = ahead->seconds_left > 0 && !results_only;
    if (has_scored && scored->kind == EVENT_SPEED_TRAP && scored->age < FLASH_TIME)
        paint_panel(painter, painter_area(painter), 0,
                    colour_faded(UI_INK, FLASH_OPACITY * smoothstep(FLASH_TIME, 0, scored->age)));
    if (is_flying || has_scored)
        paint_result(*painter, is_flying ? ahead : scored, unit, !is_flying);
    else if (has_ahead && !has_carrot)
        paint_ahead(*painter, ahead, unit);
    // Under a result, it would hide the road.
    ScreenRect panel = top_centre(painter, CARROT_HEIGHT);
    if (is_flying || has_scored)
        panel = (ScreenRect){UI_MARGIN, TOP + RESULT_HEIGHT + UI_GAP, WIDTH, CARROT_HEIGHT};
    if (has_carrot)
        paint_carrots(*painter, play, panel);
    return is_flying || has_scored || has_carrot || has_ahead;
}
