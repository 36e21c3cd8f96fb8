#include "screens/studio/timeline.h"

#include "accident/motion/keyframe_edit.h"
#include "accident/stop_marks.h"
#include "core/list.h"
#include "ui/canvas/paint.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define RULER_HEIGHT (3 * UI_GRID)
#define ROW_HEIGHT (2 * UI_GRID)
#define BAR_HEIGHT UI_GRID
#define NAME_WIDTH (11 * UI_GRID)
#define MAX_ROWS 4
#define GRAB_RANGE 7.0     // points from the pointer to a keyframe
#define MIN_LABEL_GAP 46.0 // points from one label on the ruler to the next
#define SNAP 0.01          // seconds
#define NUDGE 0.1          // seconds, for Left and Right
#define SPAN_FACTOR 1.15   // times the duration, so that a bar can be dragged past the end
#define MIN_SPAN 5.0       // seconds
#define FRAME_STEP 0.05    // seconds
#define SMALL_BUTTON (4.5 * UI_GRID)
#define PLAY_WIDTH (8.5 * UI_GRID)
#define RATE_WIDTH (18 * UI_GRID)
#define LOOP_WIDTH (7 * UI_GRID)

static const double RATES[] = {0.1, 0.25, 0.5, 1};
static const char *const RATE_TITLES[] = {"0.1", "¼", "½", "1×"};

// ---- Playback controls

static void step_button(Timeline *timeline, Ui *ui, ScreenRect area, int direction)
{
    Key key = direction < 0 ? KEY_COMMA : KEY_PERIOD,
        bumper = direction < 0 ? KEY_PAD_LEFT_BUMPER : KEY_PAD_RIGHT_BUMPER;
    bool repeats = ui_handles_input(ui) && !ui->grabs_keys &&
                   (input_repeats(ui->input, key) || input_repeats(ui->input, bumper));
    if (ui_button(ui, area, direction < 0 ? "‹" : "›", BUTTON_PLAIN) || repeats) {
        double time = (round(timeline->playhead->time / FRAME_STEP) + direction) * FRAME_STEP;
        playhead_pause_at(timeline->playhead, clamp(time, 0, timeline->span));
    }
    ui_key_tooltip(ui, direction < 0 ? "A step back" : "A step on", key);
}

static void rate_choice(Playhead *playhead, Ui *ui, ScreenRect area)
{
    int chosen = 0;
    while (chosen + 1 < (int)G_N_ELEMENTS(RATES) && RATES[chosen] < playhead->rate)
        chosen++;
    if (ui_choice(ui, area, "", &chosen, RATE_TITLES, G_N_ELEMENTS(RATES)))
        playhead->rate = RATES[chosen];
    ui_tooltip(ui, "Slow motion");
}

static void playback_controls(Timeline *timeline, Ui *ui, ScreenRect row)
{
    // With a widget in focus, Space presses that instead.
    bool by_key = (ui_key(ui, KEY_SPACE) && !ui_wants_keyboard(ui)) || ui_key(ui, KEY_PAD_Y);
    if (ui_button(ui, cut_left(&row, PLAY_WIDTH), timeline->playhead->playing ? "Pause" : "Play",
                  BUTTON_PRIMARY) ||
        by_key)
        playhead_toggle(timeline->playhead, timeline->document);
    ui_key_tooltip(ui, "Plays or pauses", KEY_SPACE);
    if (ui_hotkey_button(ui, cut_left(&row, SMALL_BUTTON), "«", BUTTON_PLAIN, KEY_0,
                         "Back to the start"))
        timeline->playhead->time = 0;
    step_button(timeline, ui, cut_left(&row, SMALL_BUTTON), -1);
    step_button(timeline, ui, cut_left(&row, SMALL_BUTTON), 1);

    ScreenRect loop = cut_right(&row, LOOP_WIDTH);
    rate_choice(timeline->playhead, ui, cut_right(&row, RATE_WIDTH));
    timeline->playhead->looping ^=
        ui_button(ui, loop, "Loop", timeline->playhead->looping ? BUTTON_PRIMARY : BUTTON_PLAIN);
    g_autofree char *clock = g_strdup_printf("%.2f s", timeline->playhead->time);
    paint_label(&ui->painter, area_inset(row, UI_GAP, 0), ALIGN_LEFT, TEXT_BOLD, UI_INK, clock);
}

// ---- The ruler

static double x_at(const Timeline *timeline, ScreenRect track, double time)
{
    return track.x + track.width * fmin(time / timeline->span, 1);
}

static double time_at_pointer(const Timeline *timeline, const Ui *ui, ScreenRect track)
{
    return (ui_pointer(ui).x - track.x) / track.width * timeline->span;
}

static void paint_ruler(const Timeline *timeline, const Painter *painter, ScreenRect track)
{
    static const double STEPS[] = {0.5, 1, 2, 5, 10, 20, 60, 120};
    double span = timeline->span, bottom = track.y + track.height;
    const double *step = STEPS;
    while (step < STEPS + G_N_ELEMENTS(STEPS) - 1 && *step / span * track.width < MIN_LABEL_GAP)
        step++;
    for (int i = 0; i * *step <= span; i++) {
        double x = x_at(timeline, track, i * *step);
        g_autofree char *label = g_strdup_printf("%g", i * *step);
        paint_panel(painter, (ScreenRect){x, bottom - 6, 1, 6}, 0, UI_FAINT_INK);
        paint_text(painter, x, track.y + UI_GRID, ALIGN_CENTRE, (TextStyle){.size = 11},
                   UI_FAINT_INK, label);
    }
    list_each (caption, timeline->document->scene.captions) {
        double from = x_at(timeline, track, caption->time);
        double to = x_at(timeline, track, caption->time + caption->duration);
        paint_panel(painter, (ScreenRect){from + 1, bottom - 3, to - from - 2, 3}, 1, UI_CONTROL);
    }
    list_each (hit, timeline->document->playback.collisions) {
        vec2s at = v2(x_at(timeline, track, hit->time), bottom - UI_GRID);
        paint_dot(painter, at, UI_GRID, UI_ACCENT);
        paint_text(painter, at.x, at.y, ALIGN_CENTRE, TEXT_KEY, UI_DARK_INK, "!");
    }
}

static void ruler(Timeline *timeline, Ui *ui, ScreenRect track)
{
    WidgetState widget = ui_add_widget(ui, area_inset(track, -GRAB_RANGE, 0), "Time");
    ui_paint_background(ui, area_inset(track, -GRAB_RANGE, 0), widget, 0.4);
    int direction = ui_take_left_right(ui, widget);
    if (direction != 0 || (widget.held && ui_handles_input(ui))) {
        double wanted = direction ? timeline->playhead->time + direction * NUDGE
                                  : time_at_pointer(timeline, ui, track);
        playhead_pause_at(timeline->playhead,
                          clamp(round(wanted / SNAP) * SNAP, 0, timeline->span));
    }
    if (ui->pass == PASS_PAINT)
        paint_ruler(timeline, &ui->painter, track);
}

// ---- The cars' bars

static void begin_drag(Timeline *timeline, Ui *ui, ScreenRect track, int car)
{
    const Scene *scene = &timeline->document->scene;
    const Keyframe *keyframes = scene->cars[car].keyframes;
    double time = time_at_pointer(timeline, ui, track),
           range = GRAB_RANGE / track.width * timeline->span;
    timeline->dragged_keyframe = SCENE_NONE;
    list_each (keyframe, keyframes) {
        if (fabs(keyframe->time - time) < range && !scene->view.hides_keyframes) {
            range = fabs(keyframe->time - time);
            timeline->dragged_keyframe = (int)(keyframe - keyframes);
        }
    }
    timeline->drag_offset = keyframes[MAX(timeline->dragged_keyframe, 0)].time - time;
    timeline->followed_car = car;
    selection_set(timeline->selection, scene, item_part(ITEM_CAR, car, timeline->dragged_keyframe));
    if (timeline->dragged_keyframe != SCENE_NONE)
        timeline->playhead->time = keyframes[timeline->dragged_keyframe].time;
}

static void drag(Timeline *timeline, int car, double time)
{
    Scene *scene = &timeline->document->scene;
    int keyframe = timeline->dragged_keyframe;
    const Keyframe *keyframes = scene->cars[car].keyframes;
    if (keyframe >= arrlen(keyframes))
        return;
    time = round(time / SNAP) * SNAP;
    if (keyframe == SCENE_NONE) {
        edit_shift_car(scene, car, time - keyframes->time);
    } else {
        edit_set_time(scene, car, keyframe, time);
        timeline->playhead->time = keyframes[keyframe].time;
    }
    scene_document_changed(timeline->document, CHANGE_MOTION);
}

static void paint_stop(const Timeline *timeline, const Painter *painter, ScreenRect track, int car)
{
    const EmergencyStop *stop = playback_stop(&timeline->document->playback, car);
    for (StopPhase phase = 0; stop && phase < STOP_PHASE_COUNT; phase++) {
        double from = x_at(timeline, track, phase == STOP_THINKING ? stop->seen : stop->braked);
        double to = x_at(timeline, track, phase == STOP_THINKING ? stop->braked : stop->stopped);
        ScreenRect bar = {from, area_centre(track).y - BAR_HEIGHT / 2, to - from, BAR_HEIGHT};
        paint_panel(painter, area_inset(bar, -1, -2), 2, UI_DARK_INK);
        paint_panel(painter, area_inset(bar, 0, -1), 2, colour_hex(STOP_PHASE_COLOURS[phase]));
    }
}

static void paint_bar(const Timeline *timeline, const Painter *painter, ScreenRect track, int car)
{
    const Scene *scene = &timeline->document->scene;
    SceneItem selected_item = selection_item(timeline->selection, scene);
    bool is_selected_car = selected_item.kind == ITEM_CAR && selected_item.index == car;
    const Keyframe *keyframes = scene->cars[car].keyframes;
    double from = x_at(timeline, track, keyframes->time), y = area_centre(track).y,
           last = -INFINITY;
    double to = x_at(timeline, track, arrlast(keyframes).time);
    ScreenRect bar = {from - BAR_HEIGHT / 2, y - BAR_HEIGHT / 2, to - from + BAR_HEIGHT,
                      BAR_HEIGHT};
    // The rim keeps a dark bar visible.
    paint_panel(painter, area_inset(bar, -1, -1), BAR_HEIGHT, UI_FAINT_INK);
    paint_panel(painter, bar, BAR_HEIGHT, colour_hex(scene->cars[car].colour));
    paint_stop(timeline, painter, track, car);
    for (int i = 0; i < arrlen(keyframes) && !scene->view.hides_keyframes; i++) {
        double x = x_at(timeline, track, keyframes[i].time);
        HandleStyle style = {
            .shape = HANDLE_DIAMOND,
            .radius = 4,
            .colour = UI_INK,
            .selected = is_selected_car && selected_item.part == i,
        };
        if (x - last > 2 || style.selected)
            paint_handle(painter, v2(last = x, y), style, false);
    }
}

static void car_row(Timeline *timeline, Ui *ui, ScreenRect name, ScreenRect track, int car)
{
    Scene *scene = &timeline->document->scene;
    g_autofree char *label = g_strconcat(scene->cars[car].name, "'s bar", NULL);
    bool selected = selection_driver(timeline->selection) == car;
    WidgetState widget = ui_add_widget(
        ui, (ScreenRect){name.x, name.y, track.x + track.width + GRAB_RANGE - name.x, ROW_HEIGHT},
        label);
    ui_tooltip(ui, "Drag the bar to shift the car's arrival, or a diamond to retime one keyframe.");
    ui_paint_background(ui, ui->last, widget, selected ? 0.6 : 0);
    int direction = ui_take_left_right(ui, widget);
    if (widget.pressed)
        begin_drag(timeline, ui, track, car);
    else if (widget.held && ui_handles_input(ui) && ui->input->motion.x != 0)
        drag(timeline, car, time_at_pointer(timeline, ui, track) + timeline->drag_offset);
    else if (direction != 0 && edit_shift_car(scene, car, direction * NUDGE) != 0)
        scene_document_changed(timeline->document, CHANGE_MOTION);
    if (widget.clicked && !widget.held)
        selection_set(timeline->selection, scene, whole_item(ITEM_CAR, car));
    paint_label(&ui->painter, area_inset(name, UI_GAP, 0), ALIGN_LEFT,
                (TextStyle){.size = TEXT_SMALL.size, .bold = selected}, UI_INK,
                SCENE_CAR_LABEL(scene, car));
    if (ui->pass == PASS_PAINT)
        paint_bar(timeline, &ui->painter, track, car);
}

// ---- The whole panel

Timeline timeline_new(SceneDocument *document, Selection *selection, Playhead *playhead)
{
    return (Timeline){
        .document = document,
        .selection = selection,
        .playhead = playhead,
        .followed_car = SCENE_NONE,
    };
}

static int row_count(const Timeline *timeline, bool presenting)
{
    return presenting ? 0 : MIN((int)arrlen(timeline->document->scene.cars), MAX_ROWS);
}

double timeline_height(const Timeline *timeline, bool presenting)
{
    return 2 * UI_GRID + UI_ROW + UI_GAP + RULER_HEIGHT +
           row_count(timeline, presenting) * (ROW_HEIGHT + UI_GAP);
}

// The wheel scrolls the rows, and a newly selected car is brought into view.
static void update_scroll_and_span(Timeline *timeline, Ui *ui, ScreenRect area, bool presenting)
{
    int selected = selection_driver(timeline->selection), rows = row_count(timeline, presenting);
    if (ui_handles_input(ui) && area_contains(area, ui_pointer(ui)))
        timeline->first_car -= (ui->input->scroll > 0) - (ui->input->scroll < 0);
    if (selected != timeline->followed_car && selected != SCENE_NONE)
        timeline->first_car = CLAMP(timeline->first_car, selected - rows + 1, selected);
    timeline->followed_car = selected;
    timeline->first_car =
        CLAMP(timeline->first_car, 0, (int)arrlen(timeline->document->scene.cars) - rows);
    if (ui->held == UI_NOTHING || timeline->span == 0)
        timeline->span =
            presenting ? scene_document_duration(timeline->document)
                       : fmax(MIN_SPAN, SPAN_FACTOR * scene_document_duration(timeline->document));
}

void timeline_widgets(Timeline *timeline, Ui *ui, ScreenRect area, bool presenting)
{
    update_scroll_and_span(timeline, ui, area, presenting);
    area = ui_panel(ui, area, UI_GRID);
    playback_controls(timeline, ui, cut_top(&area, UI_ROW));
    int rows = row_count(timeline, presenting), first = timeline->first_car;
    ScreenRect names = cut_left(&area, rows > 0 ? NAME_WIDTH : 0);
    ScreenRect tracks = area_inset(area, GRAB_RANGE, 0);
    ScreenRect cursor = {x_at(timeline, tracks, timeline->playhead->time) - 1, tracks.y, 2,
                         tracks.height};
    ruler(timeline, ui, cut_top(&tracks, RULER_HEIGHT));

    ScreenRect corner = cut_top(&names, RULER_HEIGHT);
    g_autofree char *shown = g_strdup_printf("%d-%d of %d", first + 1, first + rows,
                                             (int)arrlen(timeline->document->scene.cars));
    if (rows > 0 && rows < arrlen(timeline->document->scene.cars))
        paint_label(&ui->painter, corner, ALIGN_CENTRE, (TextStyle){.size = 11}, UI_FAINT_INK,
                    shown);
    for (int car = first; car < first + rows; car++) {
        ScreenRect name = cut_top(&names, ROW_HEIGHT);
        car_row(timeline, ui, name, cut_top(&tracks, ROW_HEIGHT), car);
    }
    paint_panel(&ui->painter, cursor, 1, UI_INK);
}
