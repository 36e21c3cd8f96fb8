#include "screens/race/race_hud.h"

#include "core/list.h"
#include "screens/race/mouse_driving.h"
#include "screens/shared/course_map.h"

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

ScreenRect race_hud_map_area(const Painter *painter)
{
    return (ScreenRect){painter->width - UI_MARGIN - MAP_SIDE, UI_MARGIN, MAP_SIDE, MAP_SIDE};
}

static void paint_minimap(const Painter *painter, const Race *race)
{
    ScreenRect panel = race_hud_map_area(painter);
    ScreenRect map = area_inset(panel, 2 * UI_GRID, 2 * UI_GRID);
    paint_panel(painter, panel, UI_RADIUS, UI_PANEL);
    course_map_paint(painter, map, &race->contest.course);
    for (int i = race->contest.racers - 1; i >= 0; i--) {
        vec2s at =
            course_map_point(map, &race->contest.course, race->contest.cars[i].car.pose.position);
        paint_dot(painter, at, i == 0 ? 8 : 5, i == 0 ? UI_INK : UI_DARK_INK);
        paint_dot(painter, at, i == 0 ? 6 : 4, colour_hex(race->contest.cars[i].colour));
    }
}

static bool is_stranded(const Race *race)
{
    const Car *car = &race->contest.cars->car;
    return race->contest.phase == PHASE_RACING && !race->contest.on_autopilot && car->off_road &&
           vec2_length(car->velocity) < STRANDED_SPEED;
}

// Shows only the most urgent banner. Returns its opacity, or 0 if there is none.
static double paint_banner(const Painter *painter, const Input *input, const Race *race,
                           const HudMessage *message)
{
    const RaceCar *player = race->contest.cars,
                  *winner = contest_car_at_position(&race->contest, 1);
    g_autofree char *restart_hint = g_strdup_printf("Finish your lap, or press %s to start again",
                                                    input_label(input, ACTION_RESTART));
    g_autofree char *turn_back_hint =
        g_strdup_printf("Turn back, or press %s", input_label(input, ACTION_RESET));
    g_autofree char *reset_hint =
        g_strdup_printf("Press %s to get back on", input_label(input, ACTION_RESET));
    bool counts = race->contest.phase == PHASE_COUNTDOWN;
    if (counts || contest_time(&race->contest) < HUD_GO_TIME) {
        hud_countdown(painter, COUNT_TOP,
                      counts ? race->contest.countdown : -contest_time(&race->contest));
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
        return hud_message_paint(painter, message);
    return 1;
}

void race_hud_paint(const Shell *shell, const Painter *painter, const Input *input,
                    const Race *race, const LapTargets *targets, const HudMessage *message)
{
    const Contest *contest = &race->contest;
    const LapProgress *progress = &contest->cars->progress;
    g_autofree char *lap = g_strdup_printf("Lap %d of %d", progress->lap, contest->laps);
    double now = progress->finished ? progress->finish_time : contest_time(contest);
    Medal next = medal_after(medal_for(&targets->medals, targets->record));
    g_autofree char *medal = g_strconcat(MEDAL_TITLES[next], " lap", NULL);
    contest_hud_paint(
        painter, contest,
        (TimingBoard){
            race->def.rules == RULES_TIME_ATTACK ? "Solo" : ordinal(contest->cars->position),
            lap,
            now,
            {{"This lap", progress->finished ? 0 : now - progress->lap_start},
             {"Last lap", progress->last.time},
             {"Your record", targets->record},
             {targets->challenge > 0 ? "To beat" : medal,
              targets->challenge > 0 ? targets->challenge : targets->medals.needs[next]}}});
    if (contest->racers == 1 && contest_time(contest) > HUD_GO_TIME)
        ghost_gap_paint(painter, ghost_pace_gap(&targets->pace, contest));
    paint_minimap(painter, race);
    hud_speedometer(painter, car_ground_speed(&race->contest.cars->car),
                    race->contest.spec.boost_speed, shell_speed_unit(shell));
    if (race->contest.cars->boost.is_limited)
        hud_boost_meter(painter, race->contest.cars->boost.charge,
                        race->contest.cars->car.boosting);
    double banner = paint_banner(painter, input, race, message);
    if (shell->taking_screenshot)
        return;
    if (shell->race_setup.mouse_drives)
        mouse_driving_paint(painter, input, shell->size, race->contest.phase == PHASE_COUNTDOWN,
                            banner);
    Painter hints = painter_faded(painter, clamp(HINT_TIME - contest_time(&race->contest), 0, 1));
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
