// What the files behind drafting.h share.
#pragma once

#include "screens/studio/drafting.h"
#include "ui/text_field.h"

#define PANEL_ROW (3.5 * UI_GRID) // the height of a widget in the side panel

typedef enum {
    THING_NONE,
    THING_CAR,
    THING_CAPTION,
    THING_ROAD,
    THING_SIGN,
    THING_BUILDING,
    THING_KIND_COUNT,
} ThingKind;

#define WHOLE SCENE_NONE // as a part

typedef struct {
    ThingKind kind;
    int index; // in the scene's list of that kind
    int part;  // a car's keyframe, a road's point, a building's corner, or WHOLE
} Thing;

#define NO_THING ((Thing){THING_NONE, SCENE_NONE, WHOLE})

typedef enum {
    TOOL_SELECT,
    TOOL_ROAD,
    TOOL_CAR,
    TOOL_LIGHT,
    TOOL_STOP_SIGN,
    TOOL_BUILDING,
    TOOL_COUNT,
} Tool;

extern const char *const TOOL_NAMES[TOOL_COUNT];

typedef struct {
    Thing thing;
    bool is_tip; // of a keyframe's heading and speed
    Vec2 position;
} Handle;

struct Drafting {
    // The scene's view holds the car and its keyframe, which may be only the driver whose seat or
    // blind spots show.
    bool selects_car;
    Thing other; // selected if no car is

    Tool tool;
    bool extends;   // the tool adds to the selected road or car
    bool has_start; // a road's first click has been made
    Vec2 start;

    ScreenRect stage;  // the canvas's, when last seen
    Handle *handles;   // a list, as last offered
    Handle held;       // the latest to be grabbed
    CanvasEvent event; // obeyed after the panel, so that a click first ends any typing there

    bool menu_open;
    Vec2 menu_at;
    bool shows_vehicle; // a car's tab, in place of its keyframes
    int scroll;         // of the list of things
};

// ---- things.c

int things_count(const Scene *scene, ThingKind kind);
char *thing_name(const Scene *scene, Thing thing);

Thing things_selected(const Studio *studio);

// A keyframe or a caption also takes the clock to its time.
void things_select(Studio *studio, Thing thing);

// The topmost at a point of the plan, at the present time.
Thing things_at(const Studio *studio, Vec2 point);

// The selected keyframe or anchor, or the whole thing if it cannot do without that.
void things_remove_selected(Studio *studio);

// ---- commands.c

// Reports an edit if it was made, and otherwise tells the player why not.
void command_settle(Studio *studio, bool made, Edited what, const char *refusal);

// The same for a change to a car's path, which keeps the clock on the selected keyframe.
void command_settle_path(Studio *studio, bool made);

void command_add_keyframe(Studio *studio, int car);
void command_add_caption(Studio *studio);
void command_meet(Studio *studio, int car);
bool all_roads_locked(const Scene *scene);
void command_lock_roads(Studio *studio, bool locked);

// ---- tools.c

void tool_take(Studio *studio, Tool tool);

// The road or car tool, to go on with what is selected.
void tool_extend(Studio *studio);

// Back to selecting. A car that was being drawn returns to its start, ready to play.
void tool_finish(Studio *studio);

bool tool_is_drawing(const Studio *studio);

// `squarely` keeps a road to multiples of 15 degrees.
void tool_click(Studio *studio, Vec2 point, bool squarely);
void tool_paint_preview(const Studio *studio, bool squarely);

// ---- advice.c

const char *advice_text(const Studio *studio);

// ---- handles.c

void handles_offer(Studio *studio, const Ui *ui);
void handles_drag(Studio *studio, Handle handle, Vec2 to, bool squarely);

// ---- The panel. Each cuts what it needs from the top of the area.

void inspect_car(Studio *studio, Ui *ui, ScreenRect *area, Thing car);

// Whatever is selected, or else the scene.
void inspect(Studio *studio, Ui *ui, ScreenRect *area);

ScreenRect panel_row(ScreenRect *area);
ScreenRect panel_cells(ScreenRect *area);

// The place of one of a row's buttons. Each has room for its label, and an even share of the rest.
ScreenRect panel_column(const Ui *ui, ScreenRect row, const char *const *labels, int count,
                        int column);

bool panel_button(Ui *ui, ScreenRect area, const char *label, bool enabled, const char *tip);

// Takes and gives radians, and shows compass degrees.
bool bearing_cell(Ui *ui, ScreenRect area, double *heading);

// ---- context_menu.c

void context_menu(Studio *studio, Ui *ui);
