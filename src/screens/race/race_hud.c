#include "screens/race/race_hud.h"

#include "core/list.h"
#include "screens/race/mouse_driving.h"
#include "screens/shared/course_map.h"

#define TIMING_WIDTH (27 * UI_GRID)
#define STANDINGS_WIDTH (22 * UI_GRID)
#define ROW_HEIGHT (2.5 * UI_GRID)
#define MAP_SIDE (21 * UI_GRID)
#define COUNT_TOP (0.5 * UI_GRID) // above the gantry and its lights
#define HINT_TIME 6.0             // seconds into the race
#define RING_RADIUS 3.2           // metres
#define STRANDED_SPEED 1.0        // m/s under which a car off the road is prompted to reset

static const Hint HINTS[] = {
    {.actions = {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT},
     .count = 4,
     .meaning = "Drive"},
    {.actions = {ACTION_BOOST}, .count = 1, .meaning = "Boost"},
    {.actions = {ACTION_EDIT_TRACK}, .count = 1, .meaning = "Edit"},
    {.actions = {ACTION_RACE_2D, ACTION_RACE_3D}, .count = 2, .meaning = "2D, 3D"},
    {.actions = {ACTION_RESTART}, .count = 1, .meaning = "Start again"},
    {.actions = {ACTION_RESET}, .count = 1, .meaning = "Back to road"},
    {.actions = {ACTION_MENU}, .count = 1, .meaning = "Menu"},
};

static const HelpLine MOUSE_HINTS[] = {
    {"Point", "Drive"}, {"Left button", "Boost"}, {"Right button", "Handbrake"}};

const char *racer_display_name(const RaceCar *car)
{
    return car->role == ROLE_PLAYER ? "You" : car->name;
}

const char *ordinal(int position)
{
    static const char *const WORDS[RACE_MAX_RIVALS + 1] = {"1st", "2nd", "3rd", "4th",
                                                           "5th", "6th", "7th", "8th"};
    return WORDS[position - 1];
}

static void paint_time(const Painter *painter, ScreenRect *area, const char *label, double seconds)
{
    ScreenRect row = cut_top(area, ROW_HEIGHT - UI_GAP);
    paint_label(painter, row, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, label);
    paint_label(painter, row, ALIGN_RIGHT, TEXT_SMALL, UI_INK,
                seconds > 0 ? clock_text(seconds, 3).text : "–");
}

static void paint_next_medal(const Painter *painter, ScreenRect *area, const LapTargets *targets)
{
    const MedalTimes *medals = &targets->medals;
    if (targets->record == 0 || targets->record > medals->bronze)
        paint_time(painter, area, "Bronze lap", medals->bronze);
    else if (targets->record > medals->silver)
        paint_time(painter, area, "Silver lap", medals->silver);
    else
        paint_time(painter, area, "Gold lap", medals->gold);
}

// Returns the y of the panel's bottom edge.
static double paint_timing(const Painter *painter, const Race *race, const LapTargets *targets)
{
    const LapProgress *progress = &race->cars->progress;
    ScreenRect panel = {UI_MARGIN, UI_MARGIN, TIMING_WIDTH, 9.5 * UI_GRID + 4 * ROW_HEIGHT};
    paint_panel(painter, panel, UI_RADIUS, UI_PANEL);
    ScreenRect area = area_inset(panel, 2 * UI_GRID, 1.5 * UI_GRID),
               top = cut_top(&area, 6 * UI_GRID);
    g_autofree char *lap = g_strdup_printf("Lap %d of %d", progress->lap, race->def.laps);
    double now = progress->finished ? progress->finish_time : race_time(race);
    paint_label(painter, top, ALIGN_LEFT, TEXT_FIGURE, UI_INK, ordinal(race->cars->position));
    paint_label(painter, cut_top(&top, 2.5 * UI_GRID), ALIGN_RIGHT, TEXT_BOLD, UI_ACCENT, lap);
    paint_label(painter, top, ALIGN_RIGHT, TEXT_STRONG, UI_INK, clock_text(now, 2).text);
    paint_time(painter, &area, "This lap", progress->finished ? 0 : now - progress->lap_start);
    paint_time(painter, &area, "Last lap", progress->last.time);
    paint_time(painter, &area, "Your record", targets->record);
    paint_next_medal(painter, &area, targets);
    return panel.y + panel.height;
}

static void paint_standings(const Painter *painter, const Race *race, double y)
{
    ScreenRect panel = {UI_MARGIN, y, STANDINGS_WIDTH,
                        race->racers * ROW_HEIGHT + 2 * UI_GRID - UI_GAP};
    paint_panel(painter, panel, UI_RADIUS, UI_PANEL);
    ScreenRect area = area_inset(panel, 2 * UI_GRID, UI_GRID);
    for (int position = 1; position <= race->racers; position++) {
        const RaceCar *car = race_car_at_position(race, position);
        bool is_player = car == race->cars;
        ScreenRect row = cut_top(&area, ROW_HEIGHT - UI_GAP);
        g_autofree char *gap = g_strdup_printf(
            "%+ld m", lround(car->progress.distance - race->cars->progress.distance));
        paint_dot(painter, area_centre(cut_left(&row, 1.5 * UI_GRID)), 5, colour_hex(car->colour));
        paint_label(painter, row, ALIGN_LEFT, (TextStyle){TEXT_SMALL.size, is_player},
                    is_player ? UI_ACCENT : UI_INK, racer_display_name(car));
        paint_label(painter, row, ALIGN_RIGHT, TEXT_SMALL, UI_FAINT_INK,
                    car->progress.finished ? "Finished"
                    : is_player            ? ""
                                           : gap);
    }
}

ScreenRect race_hud_map_area(const Painter *painter)
{
    return (ScreenRect){painter->width - UI_MARGIN - MAP_SIDE, UI_MARGIN, MAP_SIDE, MAP_SIDE};
}

static void paint_minimap(const Painter *painter, const Race *race)
{
    ScreenRect panel = race_hud_map_area(painter);
    ScreenRect map = area_inset(panel, 2 * UI_GRID, 2 * UI_GRID);
    paint_panel(painter, panel, UI_RADIUS, UI_PANEL);
    course_map_paint(painter, map, &race->course);
    for (int i = race->racers - 1; i >= 0; i--) {
        vec2s at = course_map_point(map, &race->course, race->cars[i].car.pose.position);
        paint_dot(painter, at, i == 0 ? 8 : 5, i == 0 ? UI_INK : UI_DARK_INK);
        paint_dot(painter, at, i == 0 ? 6 : 4, colour_hex(race->cars[i].colour));
    }
}

static bool is_stranded(const Race *race)
{
    const Car *car = &race->cars->car;
    return race->phase == PHASE_RACING && !race->on_autopilot && car->off_road &&
           vec2_length(car->velocity) < STRANDED_SPEED;
}

static double paint_message(const Painter *painter, const HudMessage *message)
{
    double opacity = clamp(message->seconds_left / 0.3, 0, 1);
    Painter fading = painter_faded(painter, opacity);
    hud_banner(&fading, message->heading, message->detail);
    return opacity;
}

// Shows only the most urgent banner. Returns its opacity, or 0 if there is none.
static double paint_banner(const Painter *painter, const Input *input, const Race *race,
                           const HudMessage *message)
{
    const RaceCar *player = race->cars, *winner = race_car_at_position(race, 1);
    g_autofree char *restart_hint = g_strdup_printf("Finish your lap, or press %s to start again",
                                                    input_label(input, ACTION_RESTART));
    g_autofree char *turn_back_hint =
        g_strdup_printf("Turn back, or press %s", input_label(input, ACTION_RESET));
    g_autofree char *reset_hint =
        g_strdup_printf("Press %s to get back on", input_label(input, ACTION_RESET));
    bool counts = race->phase == PHASE_COUNTDOWN;
    if (counts || race_time(race) < HUD_GO_TIME) {
        hud_countdown(painter, COUNT_TOP, counts ? race->countdown : -race_time(race));
        return 0;
    }
    if (player->progress.missed)
        hud_banner(painter, "Missed checkpoint", turn_back_hint);
    else if (player->progress.wrong_way)
        hud_banner(painter, "Wrong way", turn_back_hint);
    else if (player->knockback != KNOCKBACK_NONE)
        hud_banner(painter, player->knockback == KNOCKBACK_SLIDING ? "Hit" : "Stalled", "");
    else if (is_stranded(race))
        hud_banner(painter, "Off the track", reset_hint);
    else if (message->seconds_left <= 0 && winner != player && winner->progress.finished &&
             race->def.rules == RULES_DUEL)
        hud_banner(painter, "Red wins", restart_hint);
    else
        return paint_message(painter, message);
    return 1;
}

void race_hud_paint(const Shell *shell, const Painter *painter, const Input *input,
                    const Race *race, const LapTargets *targets, const HudMessage *message)
{
    double y = paint_timing(painter, race, targets);
    if (race->racers > 1)
        paint_standings(painter, race, y + UI_GRID);
    paint_minimap(painter, race);
    hud_speedometer(painter, car_ground_speed(&race->cars->car), race->spec.boost_speed,
                    shell_speed_unit(shell));
    if (race->cars->boost.is_limited)
        hud_boost_meter(painter, race->cars->boost.charge, race->cars->car.boosting);
    double banner = paint_banner(painter, input, race, message);
    if (shell->taking_screenshot)
        return;
    if (shell->race_setup.mouse_drives)
        mouse_driving_paint(painter, input, shell->size, race->phase == PHASE_COUNTDOWN, banner);
    Painter hints = painter_faded(painter, clamp(HINT_TIME - race_time(race), 0, 1));
    if (shell->race_setup.mouse_drives)
        hud_legend(&hints, MOUSE_HINTS, G_N_ELEMENTS(MOUSE_HINTS));
    else
        hud_hints(&hints, input, HINTS, G_N_ELEMENTS(HINTS), shell->hint_opacities);
}

void race_hud_ring_player(Frame *frame, Vec2 position)
{
    vec2s centre, edge;
    if (!frame_pixel(frame, position, 0, &centre) ||
        !frame_pixel(frame, vec2_add(position, (Vec2){RING_RADIUS, 0}), 0, &edge))
        return;
    Painter pixels = {.overlay = &frame->overlay,
                      .scale = 1,
                      .width = frame->width,
                      .height = frame->height,
                      .opacity = 1};
    paint_arc(&pixels, centre, edge.x - centre.x, 0, TAU, frame->height / 360.0,
              colour_faded(UI_INK, 0.8));
}
