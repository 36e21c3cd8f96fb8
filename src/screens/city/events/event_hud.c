#include "screens/city/events/event_hud.h"

#include "screens/map/map_markers.h"
#include "ui/paint/text.h"

#define CARD_WIDTH (54 * UI_GRID)
#define CARD_HEIGHT (11.5 * UI_GRID)
#define STRIP_WIDTH (38 * UI_GRID)
#define STRIP_HEIGHT (5 * UI_GRID)
#define COUNT_TOP (UI_MARGIN + CARD_HEIGHT + UI_GRID)
#define OFFER_TOP (UI_MARGIN + 9 * UI_GRID) // below the caption
#define FADE_TIME 0.3                       // seconds
#define HIDEOUT_WARNING 120.0               // metres
#define LOW_CLOCK 15.0                      // seconds

const char *event_failure_title(EventFailure failure)
{
    return failure == FAILURE_ARRESTED ? "Caught" : "Time’s up";
}

// `key` starts it, unless it is NULL.
static void paint_card(const Painter *painter, const TownEvent *event, const char *key)
{
    const TownEventSpec *kind = &EVENT_KINDS[event->kind];
    double width = key ? CARD_WIDTH : STRIP_WIDTH + 4 * UI_GRID;
    ScreenRect card = {(painter->width - width) / 2, key ? OFFER_TOP : UI_MARGIN, width,
                       CARD_HEIGHT};
    paint_panel(painter, card, UI_RADIUS, UI_DARK_PANEL);
    ScreenRect area = area_inset(card, 2 * UI_GRID, 1.25 * UI_GRID),
               top = cut_top(&area, 2 * UI_GRID);
    bool is_long = text_width(painter, TEXT_HEADING, event->name) > area.width;
    g_autofree char *summary = event_summary(event);
    paint_label(painter, top, ALIGN_LEFT, TEXT_BOLD, colour_hex(kind->colour), summary);
    if (key) {
        g_autofree char *start = g_strconcat(key, " to start", NULL);
        paint_label(painter, top, ALIGN_RIGHT, TEXT_BOLD, UI_ACCENT, start);
    }
    paint_label(painter, cut_top(&area, 3.5 * UI_GRID), ALIGN_LEFT,
                is_long ? TEXT_STRONG : TEXT_HEADING, UI_INK, event->name);
    if (key && event->medal != MEDAL_NONE)
        paint_label(painter, area, ALIGN_RIGHT, TEXT_BOLD, colour_hex(MEDAL_COLOURS[event->medal]),
                    MEDAL_TITLES[event->medal]);
    paint_label(painter, area, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, kind->goal);
}

// A line at the top, over a bar that is so full.
static void paint_strip(const Painter *painter, double top, const char *left, const char *right,
                        Colour ink, double share)
{
    ScreenRect strip = {(painter->width - STRIP_WIDTH) / 2, top, STRIP_WIDTH, STRIP_HEIGHT};
    paint_panel(painter, strip, UI_RADIUS, UI_DARK_PANEL);
    ScreenRect area = area_inset(strip, 2 * UI_GRID, 0.75 * UI_GRID);
    if (share > 0) {
        ScreenRect bar = cut_bottom(&area, UI_GAP);
        paint_panel(painter, bar, UI_GAP / 2, UI_CONTROL);
        bar.width *= share;
        paint_panel(painter, bar, UI_GAP / 2, ink);
    }
    paint_label(painter, area, ALIGN_LEFT, TEXT_BOLD, ink, left);
    paint_label(painter, area, ALIGN_RIGHT, TEXT_BOLD, UI_INK, right);
}

static void paint_pursuit(const Painter *painter, const EventRun *run)
{
    const Police *police = &run->police;
    if (police->arrest > 0)
        paint_strip(painter, UI_MARGIN, "Boxed in: get moving", "", UI_ALARM, police->arrest);
    else if (!police_want_player(police))
        paint_strip(painter, UI_MARGIN, "Lost them: to the hideout", "", UI_GAIN, 0);
    else if (police->unseen_for > 2 * FADE_TIME)
        paint_strip(painter, UI_MARGIN, "Stay out of sight", "", UI_ACCENT,
                    police->unseen_for / POLICE_MEMORY);
    else
        paint_strip(painter, UI_MARGIN, "Seen: shake them off", "", UI_ALARM, 0);
}

static void paint_board(const Painter *painter, const EventPlay *play)
{
    const EventRun *run = &play->run;
    const Contest *contest = &run->contest;
    const LapProgress *progress = &contest->cars->progress;
    int gates = (int)arrlen(contest->checkpoints);
    bool is_chase = run->event.kind == EVENT_CHASE;
    g_autofree char *count = g_strdup_printf("%d/%d", progress->checkpoints, gates);
    g_autofree char *stage =
        contest->laps > 1 ? g_strdup_printf("Lap %d of %d", progress->lap, contest->laps)
        : contest->order == ORDER_GATES
            ? g_strdup_printf("Gate %d of %d", MIN(progress->checkpoints + 1, gates), gates)
        : is_chase ? g_strdup_printf("%d police in pursuit", police_in_pursuit(&run->police))
                   : g_strdup("Checkpoints");
    // The next one to win or, once its time has passed, the best that is left.
    Medal next = medal_after(medal_for(&run->targets, play->targets.record));
    Medal medal = CLAMP(medal_for(&run->targets, fmax(TICK, run->seconds)), MEDAL_BRONZE, next);
    TimingBoard board = {
        contest->racers > 1 ? ordinal(contest->cars->position)
        : is_chase          ? ""
                            : count,
        stage,
        run->seconds,
        {{MEDAL_TITLES[medal], run->targets.needs[medal]},
         {"Your record", play->targets.record},
         {play->targets.challenge > 0 ? "To beat" : NULL, play->targets.challenge}}};
    contest_hud_paint(painter, contest, board);
}

static void paint_banner(const Painter *painter, const Input *input, const EventPlay *play)
{
    const EventRun *run = &play->run;
    const Contest *contest = &run->contest;
    const LapProgress *progress = &contest->cars->progress;
    bool has_gates = contest->order == ORDER_GATES;
    g_autofree char *turn_back =
        g_strdup_printf("Turn back, or press %s", input_label(input, ACTION_RESET));
    if (run->phase == EVENT_FAILED) {
        hud_banner(painter, event_failure_title(run->failure), "");
    } else if (run->phase == EVENT_FINISHED) {
        g_autofree char *place = g_strconcat("You finish ", ordinal(contest->cars->position), NULL);
        hud_banner(painter,
                   contest->racers > 1 ? place
                   : run->police.units ? "You got away"
                                       : "Finished",
                   clock_text(run->seconds, 3).text);
    } else if (has_gates &&
               (progress->missed || (progress->wrong_way && contest->cars->location.on_road))) {
        hud_banner(painter, progress->missed ? "Missed a gate" : "Wrong way", turn_back);
    } else if (run->police.units && contest->is_barred &&
               vec2_within(progress->checkpoint.position, contest->cars->car.pose.position,
                           HIDEOUT_WARNING)) {
        hud_banner(painter, "The hideout is locked",
                   "Drive on until you have lost them, then come back");
    } else {
        hud_message_paint(painter, &play->message);
    }
}

static void paint_run(const Painter *painter, const Input *input, const EventPlay *play)
{
    const EventRun *run = &play->run;
    double left = run->time_limit - run->seconds;
    paint_board(painter, play);
    paint_banner(painter, input, play);
    hud_countdown(painter, COUNT_TOP,
                  run->phase == EVENT_COUNTDOWN ? run->contest.countdown
                                                : -contest_time(&run->contest));
    if (run->phase == EVENT_COUNTDOWN)
        paint_card(painter, &run->event, NULL);
    if (run->phase != EVENT_RUNNING)
        return;
    if (run->police.units)
        paint_pursuit(painter, run);
    if (left < LOW_CLOCK || run->event.kind == EVENT_CHECKPOINTS)
        paint_strip(painter, UI_MARGIN + (run->police.units ? STRIP_HEIGHT + UI_GAP : 0),
                    "Time left", clock_text(ceil(left), 0).text,
                    left < LOW_CLOCK ? UI_ALARM : UI_INK, left / run->time_limit);
    else if (run->seconds > HUD_GO_TIME)
        ghost_gap_paint(painter, ghost_pace_gap(&play->targets.pace, &run->contest));
}

static void paint_lead(const Painter *painter, const Guide *lead, Pose car)
{
    double bearing =
        angle_between(car.heading, vec2_heading(vec2_sub(lead->destination, car.position)));
    paint_strip(painter, OFFER_TOP, "Your first race", distance_text(lead->left).text, UI_ACCENT,
                0);
    hud_arrow(painter, v2(painter->width / 2 + 5 * UI_GRID, OFFER_TOP + STRIP_HEIGHT / 2), bearing,
              UI_ACCENT);
}

void event_hud_paint(const EventPlay *play, const Shell *shell, const Painter *painter,
                     const Input *input, Pose car)
{
    const TownEvent *offer = event_play_offer(play);
    if (play->run.phase != EVENT_OFF) {
        paint_run(painter, input, play);
    } else if (offer) {
        Painter fading = painter_faded(painter, fmin(play->offer_left / FADE_TIME, 1));
        const char *key =
            input_label(input, input->device == DEVICE_PAD ? ACTION_BUNNY_RUN : ACTION_EVENT);
        paint_card(&fading, offer, *key ? key : "The menu");
    } else if (play->lead.has_destination && !shell->taking_screenshot) {
        paint_lead(painter, &play->lead, car);
    }
}
